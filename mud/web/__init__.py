"""The browser client and the admin pages."""
