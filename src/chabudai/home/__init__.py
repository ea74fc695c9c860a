"""The table page, served by one computer to the phones on its Wi-Fi. docs/home-server.md describes it."""
