package sheets_test

import (
	"strings"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// A packer has a sparse field of each kind whose default is not simply zero.
type packer struct {
	sheets.Character
	motto   string
	rank    sheets.Maybe[int]
	carried bool
}

func (p *packer) Copy() sheets.Character {
	return &packer{p.Character.Copy(), p.motto, p.rank, p.carried}
}

func (p *packer) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("motto", "Motto").At(&p.motto).Sparse(),
		sheets.Whole("rank", "Rank").At(&p.rank).Sparse(),
		sheets.Flag("carried", "Carried").At(&p.carried).Sparse(),
	}
}

func TestASparseFieldIsLeftOutOnlyAtItsDefault(t *testing.T) {
	recon := sheetstest.Game(t, "recon")
	game := &sheets.Game{Key: "packer", New: func() sheets.Character { return &packer{Character: recon.New(), carried: true} }}
	blank := game.Blank()
	for key, text := range map[string]string{"motto": "Onward", "rank": "0", "carried": "false"} {
		if strings.Contains(encode(t, blank), key) {
			t.Errorf("a blank sheet's file has %s", key)
		}
		doc, err := blank.Set(sheets.Edit{Key: key, Text: text})
		check.OK(t, err)
		read, err := sheets.Games{game}.Decode([]byte(encode(t, doc)))
		check.OK(t, err)
		if doc.Equal(blank) || !read.Equal(doc) {
			t.Errorf("%s=%s is not noticed, or is lost in\n%s", key, text, encode(t, doc))
		}
	}
}
