"""What the load and fault tests share: real servers, and how their players choose."""
