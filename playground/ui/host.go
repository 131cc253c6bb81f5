package main

import (
	"encoding/binary"

	"github.com/vugu/vugu/js"

	"github.com/kadi/kadi/playground/internal/layout"
)

// host is the object that playground/static/host.js makes.
type host struct{ js.Value }

// fields is a JavaScript object to be.
type fields = map[string]any

// failure is a rejected promise.
type failure struct{ code, message string }

func (f *failure) Error() string { return f.message }

// await blocks its goroutine until a promise settles, so an event handler must not call it.
func await(promise js.Value) (js.Value, error) {
	var (
		value js.Value
		err   error
	)
	settled := make(chan struct{})
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer fulfil.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = &failure{code: stringOf(args[0].Get("code")), message: stringOf(args[0].Get("message"))}
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return value, err
}

// textOf copies a JavaScript string in one piece.
func (h host) textOf(s js.Value) layout.Text {
	raw := bytesOf(h.Call("codeUnits", s))
	text := make(layout.Text, len(raw)/2)
	for i := range text {
		text[i] = uint16(raw[2*i]) | uint16(raw[2*i+1])<<8 // no call, as this module is built without inlining
	}
	return text
}

// place finds a mark's mention in its chain.
type place struct {
	nth     int
	pronoun bool
}

// marksOf reads a result's mentions in reading order. Reading them a field at a time
// would block the page on a long text.
func (h host) marksOf(chains js.Value) ([]layout.Mark, []place) {
	const size = 5 * 4
	raw := bytesOf(h.Call("packMentions", chains))
	marks, places := make([]layout.Mark, len(raw)/size), make([]place, len(raw)/size)
	for i := range marks {
		field := func(n int) int { return int(binary.LittleEndian.Uint32(raw[i*size+4*n:])) }
		marks[i] = layout.Mark{Start: field(0), End: field(1), Chain: field(2)}
		places[i] = place{nth: field(3), pronoun: field(4) == 1}
	}
	return marks, places
}

func bytesOf(array js.Value) []byte {
	raw := make([]byte, array.Length())
	js.CopyBytesToGo(raw, array)
	return raw
}

func stringOf(v js.Value) string {
	if v.Type() != js.TypeString {
		return ""
	}
	return v.String()
}

// listOf converts an array, which may be missing.
func listOf[T any](array js.Value, convert func(js.Value) T) []T {
	if !array.Truthy() {
		return nil
	}
	list := make([]T, array.Length())
	for i := range list {
		list[i] = convert(array.Index(i))
	}
	return list
}

func element(id string) js.Value {
	return js.Global().Get("document").Call("getElementById", id)
}
