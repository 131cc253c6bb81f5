package matrix

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kadi/kadi/core/internal/weightfile"
)

func random(r *rand.Rand, rows, width int, spread float64) (d Dense) {
	d.Resize(rows, width)
	for i := range d.Data {
		d.Data[i] = float32(spread * r.NormFloat64())
	}
	return d
}

func constant(rows, width int, value float32) (d Dense) {
	d.Resize(rows, width)
	copy(d.Data, slices.Repeat([]float32{value}, len(d.Data)))
	return d
}

func linear(t testing.TB, inputs, outputs int, weight func() int8) (*Right, []byte) {
	t.Helper()
	weights := make([]byte, inputs*outputs)
	for i := range weights {
		weights[i] = byte(weight())
	}
	var e weightfile.Encoder
	e.Bytes(weights)
	e.Bytes(slices.Repeat([]byte{0, 0, 0, 0x3f}, outputs))    // scales of ½
	e.Bytes(slices.Repeat([]byte{0, 0, 0x40, 0x40}, outputs)) // biases of 3
	d := weightfile.Decoder{Data: e.Data}
	layer := DecodeLinear(&d, inputs, outputs)
	if d.Err != nil {
		t.Fatal(d.Err)
	}
	return layer, weights
}

func TestKernelsGiveThePortableBits(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		n := Lanes * (1 + r.IntN(16))
		values := random(r, 1, n, [...]float64{0, 1e-25, 0.01, 1, 8, 1000}[round%6]).Row(0)
		got, want := make([]int16, n), make([]int16, n)
		if a, b := quantise(got, values, leftLevels), quantisePortable(want, values, leftLevels); a != b || !slices.Equal(got, want) {
			t.Fatalf("quantise gives %v × %v, want %v × %v", a, got, b, want)
		}
		if a, b := exponentiate(got, values), exponentiatePortable(want, values); a != b || !slices.Equal(got, want) {
			t.Fatalf("exponentiate gives %v = %v, want %v = %v", a, got, b, want)
		}
		twin := slices.Clone(values)
		gelu(values)
		if geluPortable(twin); !slices.Equal(values, twin) {
			t.Fatalf("gelu gives %v, want %v", values, twin)
		}

		var left Left
		var right Right
		left.Set(random(r, tileRows*(1+r.IntN(3)), n, 1))
		right.SetKeys(random(r, 1+r.IntN(Lanes), n, 1), 0.3)
		const stride = Lanes + 5
		fast, portable := make([]float32, left.rows*stride), make([]float32, left.rows*stride)
		multiplyPanel(fast, stride, left.values, left.scales, right.values, (*[2 * Lanes]float32)(right.affine))
		multiplyPanelPortable(portable, stride, left.values, left.scales, right.values, (*[2 * Lanes]float32)(right.affine))
		if !slices.Equal(fast, portable) {
			t.Fatalf("multiplyPanel gives %v, want %v", fast, portable)
		}
	}
}

func TestLayersMatchFloats(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	const rows, inputs, outputs = 70, 48, 21
	layer, weights := linear(t, inputs, outputs, func() int8 { return int8(r.IntN(255) - 127) })
	in := random(r, rows, inputs, 1)
	var left Left
	var out Dense
	left.Set(in)
	Multiply(&out, &left, layer)
	for i := range rows {
		for c := range outputs {
			want := 3.0
			for k, v := range in.Row(i) {
				want += float64(v) * float64(int8(weights[c*inputs+k])) / 2
			}
			if got := float64(out.Row(i)[c]); math.Abs(got-want) > 0.2 {
				t.Fatalf("row %d, column %d is %v, want %v", i, c, got, want)
			}
		}
	}
}

func TestTheLargestSumsFit(t *testing.T) {
	var left Left
	var out Dense
	layer, _ := linear(t, MaxDepth, 1, func() int8 { return -128 })
	left.Set(constant(1, MaxDepth, 1))
	if Multiply(&out, &left, layer); math.Abs(float64(out.Data[0])-(3-64*MaxDepth)) > 1 {
		t.Errorf("the deepest layer gives %v", out.Data[0])
	}
	var values Right
	left.SetSoftmax(constant(1, MaxComputedDepth, 5))
	values.SetValues(constant(MaxComputedDepth, Lanes, 2))
	if Multiply(&out, &left, &values); math.Abs(float64(out.Data[0])-2) > 1e-4 {
		t.Errorf("even attention to twos gives %v", out.Data[0])
	}
}

func TestCurves(t *testing.T) {
	for x := float32(-30); x < 30; x += 0.01 {
		d := constant(1, Lanes, x)
		if GELU(d); math.Abs(float64(d.Data[0])-float64(x)*(1+math.Erf(float64(x)/math.Sqrt2))/2) > 0.001 {
			t.Fatalf("GELU(%v) = %v", x, d.Data[0])
		}
		var left Left
		d = constant(1, Lanes, 30)
		d.Data[0] = x
		if left.SetSoftmax(d); math.Abs(float64(left.values[0])-leftLevels*math.Exp2(float64(x)-30)) > 1.5 {
			t.Fatalf("%v bits below the top is level %d", 30-x, left.values[0])
		}
	}
}

func BenchmarkMultiply(b *testing.B) {
	const rows, inputs, outputs = 256, 384, 1536
	layer, _ := linear(b, inputs, outputs, func() int8 { return 1 })
	var left Left
	var out Dense
	left.Set(constant(rows, inputs, 1))
	for b.Loop() {
		Multiply(&out, &left, layer)
	}
	b.ReportMetric(2*rows*inputs*outputs*float64(b.N)/float64(b.Elapsed()), "Gop/s")
}
