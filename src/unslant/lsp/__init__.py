"""The language server: findings as you type, and their edits as code actions."""
