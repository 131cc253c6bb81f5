// Command ui is the playground's interface, built for js/wasm. It keeps the page's state
// and draws it with Vugu. playground/static/boot.js starts it and gives it a host.
package main

import (
	"github.com/vugu/vugu"
	"github.com/vugu/vugu/domrender"
	"github.com/vugu/vugu/js"
)

//go:generate go tool vugugen -s -skip-go-mod -skip-main .
//go:generate gofmt -w 0_components_gen.go

func main() {
	renderer, err := domrender.New("#app")
	if err != nil {
		panic(err)
	}
	builder, err := vugu.NewBuildEnv(renderer.EventEnv())
	if err != nil {
		panic(err)
	}
	a := newApp(host{js.Global().Get("kadiHost")})
	root := &Root{a}
	for {
		if err := renderer.Render(builder.RunBuild(root)); err != nil {
			panic(err)
		}
		a.rendered()
		a.waitForChange()
	}
}
