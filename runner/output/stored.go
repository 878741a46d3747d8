package output

import (
	"encoding/binary"
	"errors"
	"iter"
	"slices"

	"github.com/samber/lo"
)

// checkpointKeep is how much a checkpoint holds of each end of a stream that has lost its middle already.
const checkpointKeep = 128 << 10

// Bytes returns the log in its stored form: for each chunk its offset and its
// length as varints, then its data.
func (l *Log) Bytes() []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	return encode(l.chunksAfter(0))
}

// Checkpoint is [Log.Bytes] with less of each end of a flood, which would otherwise fill the store again and again.
func (l *Log) Checkpoint() []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	ends := Log{streams: l.streams}
	for i := range ends.streams {
		if head, tail := &ends.streams[i].head, &ends.streams[i].tail; tail.flooded {
			head.list = head.list[:countToKeep(slices.All(head.list))]
			tail.list = tail.list[len(tail.list)-countToKeep(slices.Backward(tail.list)):]
		}
	}
	return encode(ends.chunksAfter(0))
}

func countToKeep(in iter.Seq2[int, chunk]) (count int) {
	size := 0
	for _, c := range in {
		if size >= checkpointKeep {
			break
		}
		size, count = size+len(c.data), count+1
	}
	return count
}

func encode(all []chunk) []byte {
	stored := make([]byte, 0, lo.SumBy(all, func(c chunk) int { return chunkCost + len(c.data) }))
	for _, c := range all {
		stored = binary.AppendUvarint(stored, uint64(c.offset))
		stored = binary.AppendUvarint(stored, uint64(len(c.data)))
		stored = append(stored, c.data...)
	}
	return stored
}

// ParseLog returns, for reading, the log that [Log.Bytes] stored.
func ParseLog(stored []byte) (*Log, error) {
	log := &Log{}
	for len(stored) > 0 {
		offset, n := binary.Uvarint(stored)
		length, m := binary.Uvarint(stored[max(n, 0):])
		if n <= 0 || m <= 0 || length > uint64(len(stored)-n-m) {
			return nil, errors.New("the run's stored output is damaged")
		}
		c := chunk{int64(offset), stored[n+m:][:length]}
		log.streams[0].head.list = append(log.streams[0].head.list, c)
		log.size, stored = c.end(), stored[n+m+len(c.data):]
	}
	return log, nil
}
