package hash

import "slices"

// Index is a perfect hash in the manner of PTHash: a key picks a bucket, and the
// bucket's pilot byte sends its keys to slots that no other key has. A key that was
// not indexed also gets a slot, so callers keep some bits of each key to check.
type Index struct {
	Pilots []byte
	Slots  int
}

const keysPerBucket = 3

// NewIndex indexes distinct keys.
func NewIndex(keys []uint64) Index {
	index := Index{Pilots: make([]byte, len(keys)/keysPerBucket+1), Slots: len(keys) + len(keys)/8 + 1}
	buckets := make([][]uint64, len(index.Pilots))
	for _, key := range keys {
		b := index.bucket(key)
		buckets[b] = append(buckets[b], key)
	}
	buckets = slices.DeleteFunc(buckets, func(b []uint64) bool { return len(b) == 0 })
	slices.SortStableFunc(buckets, func(a, b []uint64) int { return len(b) - len(a) })
	for !index.place(buckets) {
		index.Slots += index.Slots/50 + 1
	}
	return index
}

// Bucket is which of so many buckets a key falls in.
func Bucket(key, buckets uint64) uint64 { return (key >> 32) * buckets >> 32 }

// Slot is which of so many slots a key's pilot sends it to.
func Slot(key, pilot, slots uint64) uint64 {
	return ((key ^ pilot*0x517cc1b727220a95) * 0x9e3779b97f4a7c15 >> 32) * slots >> 32
}

func (x *Index) bucket(key uint64) uint64 { return Bucket(key, uint64(len(x.Pilots))) }

// Slot is where a key lies, from 0 to Slots-1.
func (x *Index) Slot(key uint64) int {
	return int(Slot(key, uint64(x.Pilots[x.bucket(key)]), uint64(x.Slots)))
}

func (x *Index) place(buckets [][]uint64) bool {
	taken := make([]bool, x.Slots)
	fits := func(keys []uint64) bool {
		for i, key := range keys {
			if taken[x.Slot(key)] {
				for _, placed := range keys[:i] {
					taken[x.Slot(placed)] = false
				}
				return false
			}
			taken[x.Slot(key)] = true
		}
		return true
	}
	for _, keys := range buckets {
		pilot := &x.Pilots[x.bucket(keys[0])]
		for *pilot = 0; !fits(keys); *pilot++ {
			if *pilot == 255 {
				return false
			}
		}
	}
	return true
}
