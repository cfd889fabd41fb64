"""Classes in a lesson, with the requests that their tablets and boards really send."""
