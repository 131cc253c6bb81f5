// Package weights embeds the shipped small models, to pass to core.Load through a
// bytes.Reader. A program carries only the ones that it uses.
//
// English and Hindi are licensed CC BY-NC-SA 4.0, apart from the code. README.md in this
// folder is the model card.
package weights

import _ "embed"

// English is the English model.
//
//go:embed en.zst
var English []byte

// Hindi is the Hindi model.
//
//go:embed hi.zst
var Hindi []byte
