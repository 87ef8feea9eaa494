"""The routes that only our own page calls. They may change with any release."""
