package nwod

import "embed"

//go:embed powers/*.yaml
var powerFiles embed.FS
