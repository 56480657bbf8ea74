"""Every endpoint with its request and reply. Client, server and the OpenAPI document all come from these."""
