package store

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"

	"affray/domain/event"
)

// pageBytes bounds the events that one read keeps in memory.
const pageBytes = 8 << 20

// Records implements service.Store.
func (s *Store) Records(ctx context.Context, encounter string, after int64, limit int) ([]*event.Record, error) {
	return s.records(ctx, encounter, after, limit, "ASC")
}

// NewestRecords implements service.Store.
func (s *Store) NewestRecords(ctx context.Context, encounter string, after int64, limit int) ([]*event.Record, error) {
	return s.records(ctx, encounter, after, limit, "DESC")
}

func (s *Store) records(ctx context.Context, encounter string, after int64, limit int, direction string) (records []*event.Record, err error) {
	err = s.call(ctx, func(ctx context.Context) error {
		// Seqs have no gaps, so the range is exact.
		rows, _ := s.pool.Query(ctx, `SELECT format, record FROM events WHERE encounter_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq `+direction,
			encounter, after, after+int64(limit)) // The rows carry the error.
		defer rows.Close()
		for size := 0; size < pageBytes && rows.Next(); {
			var format int
			var doc []byte
			if err := rows.Scan(&format, &doc); err != nil {
				return err
			}
			record := &event.Record{}
			if err := checkFormat(format); err != nil {
				return err
			} else if err := json.Unmarshal(doc, record); err != nil {
				// Not wrapped: an unexpected end here is not a broken connection.
				return fmt.Errorf("an event of encounter %s cannot be read: %s", encounter, err.Error())
			}
			records, size = append(records, record), size+len(doc)
		}
		rows.Close()
		return rows.Err()
	})
	return records, err
}

// UndoData implements service.Store.
func (s *Store) UndoData(ctx context.Context, encounter string, seq int64) (jsontext.Value, error) {
	docs, err := query(ctx, s, pgx.RowTo[[]byte], `SELECT undo FROM events WHERE encounter_id = $1 AND seq = $2`, encounter, seq)
	if err != nil || len(docs) == 0 {
		return nil, err
	}
	return docs[0], nil
}
