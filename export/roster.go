package export

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"

	"muster/sheets"
)

// roster writes a CSV row for each sheet, with a column for each key that any
// of them has at the top of its layout.
func roster(docs []*sheets.Document) ([]byte, error) {
	keys := []string{sheets.KeyName, "player", sheets.KeyStatus}
	for _, doc := range docs {
		for _, key := range doc.Game().Layout.TopKeys(doc) {
			if !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	records := [][]string{append([]string{"game"}, keys...)}
	for _, doc := range docs {
		record := []string{doc.Game().Key}
		for _, key := range keys {
			record = append(record, spreadsheetCell(doc.Values().Get(key).Value))
		}
		records = append(records, record)
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(records)
	return out.Bytes(), err
}

// spreadsheetCell keeps text from being run as a formula.
func spreadsheetCell(value sheets.Value) string {
	text := value.String()
	if start := strings.TrimSpace(text); !value.Kind.IsNumber() && strings.IndexAny(start, "=+-@") == 0 {
		return "'" + text
	}
	return text
}
