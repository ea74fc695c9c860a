"""Is it the same word?"""
