package core_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/kadi/kadi/core"
	"github.com/kadi/kadi/core/internal/weightfile"
	"github.com/kadi/kadi/weights"
)

// checkLoad requires a file to be refused with ErrWeights, or else to work. It reports which.
func checkLoad(t *testing.T, file []byte) (loaded bool) {
	t.Helper()
	model, err := core.Load(bytes.NewReader(file))
	if err != nil {
		if !errors.Is(err, core.ErrWeights) {
			t.Fatalf("%v does not wrap ErrWeights", err)
		}
		return false
	}
	model.Info()
	const text = `Dr. Anna Rao and her dogs left Pune, a city. "I hate it," she told them. The animals slept. सीता ने अपनी किताब पढ़ी।`
	result, err := core.NewResolver(model).Resolve(t.Context(), core.Document{Text: text, Lang: model.Lang()}, core.Options{Syntax: true, Explain: true})
	if err != nil {
		t.Fatal(err)
	}
	checkResult(t, text, result)
	core.Rewrite(result, core.RewriteOptions{Nominals: true})
	return true
}

// field is where a number, or a length and its bytes, lie in a section.
type field struct{ section, start, end int }

// specimen is the English file, opened, with the tiny encoder of a large one. Fuzzing aims at its fields, since a change at random would only hit a weight.
var specimen = sync.OnceValues(func() (sections []weightfile.Section, fields []field) {
	file, err := weightfile.Open(weights.English)
	if err != nil {
		panic(err)
	}
	tiny, err := os.ReadFile("testdata/format-1-en-large.zst")
	if err != nil {
		panic(err)
	}
	large, err := weightfile.Open(tiny)
	if err != nil {
		panic(err)
	}
	file.Sections[0] = large.Sections[0] // which names the encoder among its features
	file.Sections = append(file.Sections, large.Sections[len(file.Sections):]...)
	for n, s := range file.Sections {
		fields = append(fields, fieldsOf(n, s.Data)...)
	}
	return file.Sections, fields
})

// fieldsOf guesses a section's layout: the shortest reading of its numbers, as lengths or not, that ends where it does.
func fieldsOf(section int, data []byte) (fields []field) {
	startOf := map[int]int{}
	for queue := []int{0}; startOf[len(data)] == 0 && len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; at+4 <= len(data) {
			for _, end := range []int{at + 4, at + 4 + int(binary.LittleEndian.Uint32(data[at:]))} {
				if _, reached := startOf[end]; !reached && end <= len(data) {
					startOf[end], queue = at, append(queue, end)
				}
			}
		}
	}
	for end := len(data); end > 0; end = startOf[end] {
		fields = append(fields, field{section, startOf[end], end})
	}
	slices.Reverse(fields)
	return fields
}

// withField is the specimen with one field changed, and a checksum that fits.
func withField(f field, change func(old []byte) []byte) []byte {
	sections, _ := specimen()
	number := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	var body [][]byte
	for n, s := range sections {
		body = append(body, number(len(s.Name)), []byte(s.Name))
		if n != f.section {
			body = append(body, number(len(s.Data)), s.Data)
			continue
		}
		changed := change(slices.Clone(s.Data[f.start:f.end]))
		body = append(body, number(len(s.Data)-(f.end-f.start)+len(changed)), s.Data[:f.start], changed, s.Data[f.end:])
	}
	var checksum uint32
	for _, part := range body {
		checksum = crc32.Update(checksum, crc32.IEEETable, part)
	}
	return storedFrame(append([][]byte{[]byte("KADI"), number(weightfile.Version), number(int(checksum))}, body...))
}

// storedFrame is a zstd frame of uncompressed blocks (RFC 8878), which is many times quicker to make and to read than a real one.
func storedFrame(parts [][]byte) []byte {
	const maxBlock, singleSegmentWithSize, lastBlock = 128 << 10, 0xa0, 1
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	frame := append(make([]byte, 0, size+1<<10), 0x28, 0xb5, 0x2f, 0xfd, singleSegmentWithSize)
	frame = binary.LittleEndian.AppendUint32(frame, uint32(size))
	for _, part := range parts {
		for block := range slices.Chunk(part, maxBlock) {
			frame = append(append(frame, byte(len(block)<<3), byte(len(block)>>5), byte(len(block)>>13)), block...)
		}
	}
	return append(frame, lastBlock, 0, 0)
}

// resized gives a field another number and, if it has bytes, that many of them.
func resized(old []byte, n uint32) []byte {
	changed := binary.LittleEndian.AppendUint32(nil, n)
	if len(old) > 4 && n < 1<<24 {
		changed = append(changed, append(old[4:], make([]byte, n)...)[:n]...)
	}
	return changed
}

func TestDamagePastTheChecksum(t *testing.T) {
	sections, fields := specimen()
	if !checkLoad(t, withField(fields[0], func(old []byte) []byte { return old })) {
		t.Fatal("the undamaged file is refused")
	}
	refused := make([]int, len(sections))
	for n, f := range fields {
		// The middle of a long run of small fields is a list, whose members are all read alike.
		if n >= 3 && n+3 < len(fields) && fields[n-3].section == fields[n+3].section && fields[n+3].end-fields[n-3].start < 200 {
			continue
		}
		for _, change := range []func([]byte) []byte{
			func(old []byte) []byte { return resized(old, 0) },
			func(old []byte) []byte { return resized(old, binary.LittleEndian.Uint32(old)-1) },
			func(old []byte) []byte { return resized(old, binary.LittleEndian.Uint32(old)+1) },
			func(old []byte) []byte { return append(old[:4], bytes.Repeat([]byte{0xff}, len(old)-4)...) },
		} {
			if !checkLoad(t, withField(f, change)) {
				refused[f.section]++
			}
		}
	}
	for n, s := range sections {
		if refused[n] == 0 {
			t.Errorf("no damage to the section %q was noticed", s.Name)
		}
	}
}

func FuzzLoad(f *testing.F) {
	var noSections bytes.Buffer
	if err := weightfile.Write(&noSections, nil); err != nil {
		f.Fatal(err)
	}
	f.Add(noSections.Bytes())
	f.Add(weights.Hindi[:200])
	f.Add([]byte("<!doctype html>"))
	f.Fuzz(func(t *testing.T, file []byte) { checkLoad(t, file) })
}

func FuzzLoadSections(f *testing.F) {
	_, fields := specimen()
	for n := 0; n < len(fields); n += 16 {
		f.Add(uint16(n), int8(n%3-1), uint32(n), []byte{0x80, 0x7f}, n%32 == 0)
	}
	f.Fuzz(func(t *testing.T, which uint16, growth int8, at uint32, patch []byte, repeat bool) {
		checkLoad(t, withField(fields[int(which)%len(fields)], func(old []byte) []byte {
			changed := resized(old, binary.LittleEndian.Uint32(old)+uint32(growth))
			for rest := changed[int(at)%len(changed):]; len(patch) > 0 && len(rest) > 0; {
				if rest = rest[copy(rest, patch):]; !repeat {
					break
				}
			}
			return changed
		}))
	})
}
