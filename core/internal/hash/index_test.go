package hash

import "testing"

func TestIndexGivesEachKeyItsOwnSlot(t *testing.T) {
	for _, n := range []int{0, 1, 2, 100, 50000} {
		keys := make([]uint64, n)
		for i := range keys {
			keys[i] = Of(7, uint64(i))
		}
		index := NewIndex(keys)
		taken := map[int]bool{}
		for _, key := range keys {
			slot := index.Slot(key)
			if slot < 0 || slot >= index.Slots || taken[slot] {
				t.Fatalf("%d keys: slot %d is taken or out of range", n, slot)
			}
			taken[slot] = true
		}
		if index.Slots > n*3/2+8 {
			t.Errorf("%d keys take %d slots", n, index.Slots)
		}
	}
}
