package: affray
output: affray/client.gen.go
generate:
  models: true
  client: true
compatibility:
  # Otherwise a constant's name depends on whether another enum has its value.
  always-prefix-enum-values: true
