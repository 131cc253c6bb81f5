// Package large embeds the large models, to pass to core.Load through a bytes.Reader. It is a
// module of its own, so that only the programs that use it download it.
//
// The weights are licensed CC BY-NC-SA 4.0, apart from the code. README.md in the folder above
// is the model card.
package large

import _ "embed"

// English is the large English model.
//
//go:embed en.zst
var English []byte
