"""What leaves the table: settle-up text, the result image and the QR code."""
