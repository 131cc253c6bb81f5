// Package weightfile reads and writes the container of a weight file: one zstd frame
// that holds a magic word, a format version, a CRC-32 and named sections.
package weightfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zstd"
)

// Version is the newest format that this release reads, and the one that it writes.
const Version = 1

// MaxBytes is the largest file that Open accepts.
const MaxBytes = 64 << 20

const (
	magic           = "KADI"
	zstdMagic       = "\x28\xb5\x2f\xfd"
	headerBytes     = len(magic) + 8
	maxDecodedBytes = 256 << 20
)

var errForeign = errors.New("it is not a Kadi weight file")

// Section is one named part of a file.
type Section struct {
	Name string
	Data []byte
}

// File is an opened weight file.
type File struct {
	Version  int
	Checksum uint32
	Sections []Section
}

// Section returns the data of a section, or nil.
func (f *File) Section(name string) []byte {
	for _, s := range f.Sections {
		if s.Name == name {
			return s.Data
		}
	}
	return nil
}

// Write packs and compresses sections.
func Write(w io.Writer, sections []Section) error {
	e := Encoder{Data: append([]byte(magic), make([]byte, 8)...)}
	for _, s := range sections {
		e.Bytes([]byte(s.Name))
		e.Bytes(s.Data)
	}
	binary.LittleEndian.PutUint32(e.Data[4:], Version)
	binary.LittleEndian.PutUint32(e.Data[8:], crc32.ChecksumIEEE(e.Data[headerBytes:]))
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithEncoderCRC(false))
	if err != nil {
		return err
	}
	_, err = w.Write(encoder.EncodeAll(e.Data, nil))
	return err
}

// Open decompresses and checks a file.
func Open(compressed []byte) (*File, error) {
	data, err := decompress(compressed)
	if err != nil {
		return nil, err
	}
	if len(data) < headerBytes || !bytes.HasPrefix(data, []byte(magic)) {
		return nil, errForeign
	}
	file := &File{Version: int(binary.LittleEndian.Uint32(data[4:])), Checksum: binary.LittleEndian.Uint32(data[8:])}
	if file.Version > Version {
		return nil, fmt.Errorf("it has format %d, and this release reads up to format %d: upgrade Kadi", file.Version, Version)
	}
	if file.Version < 1 || crc32.ChecksumIEEE(data[headerBytes:]) != file.Checksum {
		return nil, errors.New("it is damaged: the checksum does not match")
	}
	d := Decoder{Data: data[headerBytes:]}
	for len(d.Data) > 0 && d.Err == nil {
		file.Sections = append(file.Sections, Section{Name: string(d.Bytes()), Data: d.Bytes()})
	}
	return file, d.Err
}

func decompress(compressed []byte) ([]byte, error) {
	switch {
	case len(compressed) == 0:
		return nil, errors.New("it is empty")
	case len(compressed) > MaxBytes:
		return nil, fmt.Errorf("it is larger than %d MiB", MaxBytes>>20)
	case !bytes.HasPrefix(compressed, []byte(zstdMagic)):
		return nil, errForeign
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxDecodedBytes))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	data, err := decoder.DecodeAll(compressed, nil)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errors.New("it is cut off")
	} else if err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return data, nil
}
