"""Playing one card onto one pile. One rule to a module, with its refusals and the events it causes."""
