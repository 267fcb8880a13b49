"""The OpenAPI document, made from the routes and from the models that parse their requests."""
