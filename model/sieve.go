package model

// sieve knows which runs of two and of three bytes a text may have. It tells a search of most long texts that they lack
// a word, so that they need not be read. A short text has none, and nil lets every word through.
type sieve [sieveBits / 64]uint64

const sieveBits = 1 << 13

func newSieve(text string) *sieve {
	const shortest = 800 // bytes; most characters have fewer
	if len(text) < shortest {
		return nil
	}
	s := &sieve{}
	for end := 2; end <= len(text); end++ {
		for _, run := range [2]string{text[end-2 : end], text[max(end-3, 0):end]} {
			bit := sieveBit(run)
			s[bit/64] |= 1 << (bit % 64)
		}
	}
	return s
}

func sieveBit(run string) uint32 {
	const spread = 0x9e3779b1
	var packed uint32
	for i := range len(run) {
		packed = packed<<8 | uint32(run[i])
	}
	return packed * spread / (1 << 32 / sieveBits)
}

// mayHave is never false for words that the text has.
func (s *sieve) mayHave(wanted []string) bool {
	if s == nil {
		return true
	}
	for _, word := range wanted {
		for end := 2; end <= len(word); end++ {
			if bit := sieveBit(word[max(end-3, 0):end]); s[bit/64]&(1<<(bit%64)) == 0 {
				return false
			}
		}
	}
	return true
}
