//go:build amd64 || (wasm && go1.27)

package matrix

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

func init() {
	if runtime.GOARCH == "wasm" || cpu.X86.HasAVX2 {
		multiplyPanel, quantise, exponentiate, gelu = multiplyPanelSIMD, quantiseSIMD, exponentiateSIMD, geluSIMD
	}
}

//go:noescape
func multiplyPanelSIMD(out []float32, stride int, left []int16, scales []float32, panel []int16, affine *[2 * Lanes]float32)

//go:noescape
func quantiseSIMD(out []int16, values []float32, levels float32) (scale float32)

//go:noescape
func exponentiateSIMD(out []int16, scores []float32) (sum int32)

//go:noescape
func geluSIMD(values []float32)
