"""The words of ability text."""
