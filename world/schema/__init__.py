"""What builders write, as pydantic models."""
