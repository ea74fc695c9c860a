"""The adapters of `service.store.Store`."""
