package recon

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"muster/rules/recon"
	"muster/sheets"
)

// Movement and carrying are in the book, so these are suggestions.
const (
	suggestedMove  = 20
	suggestedCarry = 70 // pounds
)

// outfit gives a random soldier the skills and the kit of his MOS, and something of each kind from the table's book.
func (s *soldier) outfit(r *sheets.Randomizer) {
	trade := specialtyOf[s.mos]
	if trade.skill != "" {
		r.Check(s.AddRow("skills", trade.skill))
	}
	for _, name := range commonSkills {
		r.Check(s.AddRow("skills", name))
	}
	_, err := s.AddKit(sheets.One(r, "Kit", append(s.ownNames(sheets.KeyKits), cmp.Or(trade.kit, riflemanKit))))
	r.Check(err)
	if len(s.weapons) == 0 {
		r.Check(s.AddRow("weapons", rifle))
	}
	s.drawOnBook(r, "skills", titles(s.skills))
	s.drawOnBook(r, "weapons", titles(s.weapons))
	s.drawOnBook(r, "gear", titles(s.gear))
	for i := range s.skills {
		rollTarget(r, &s.skills[i].Record, &s.skills[i].target, s.skills[i].name)
	}
	for i := range s.weapons {
		rollTarget(r, &s.weapons[i].Record, &s.weapons[i].target, s.weapons[i].Name)
	}
	s.rations = append(s.rations, ration{kind: recon.MCI, main: r.Draw(s.book().MCIMain), dessert: r.Draw(s.book().MCIDessert)})
	sheets.Fill(r, "water", &s.water, sheets.Some(4.0))
	sheets.Offer(s, "move", strconv.Itoa(suggestedMove))
	// The table's own kit may be heavier than any that comes with Muster.
	sheets.Offer(s, "carry", strconv.Itoa(max(suggestedCarry, int(math.Ceil(s.loadCell().Value.Number)))))
}

// ownNames lists the entries that the table's book has for a list.
func (s *soldier) ownNames(list string) (names []string) {
	for _, entry := range s.House().Entries[list] {
		names = append(names, entry[sheets.KeyName])
	}
	return names
}

// drawOnBook adds one of the table's own entries that is not among those that he has, if there is one.
func (s *soldier) drawOnBook(r *sheets.Randomizer, list string, has []string) {
	lacking := slices.DeleteFunc(s.ownNames(list), func(name string) bool {
		return slices.ContainsFunc(has, func(own string) bool { return sheets.SameName(own, name) })
	})
	if len(lacking) > 0 {
		r.Check(s.AddRow(list, sheets.One(r, "From the book's "+list, lacking)))
	}
}

func titles[R any, P interface {
	*R
	Title() string
}](rows []R) []string {
	names := make([]string, len(rows))
	for i := range rows {
		names[i] = P(&rows[i]).Title()
	}
	return names
}

// rollTarget suggests a target from 40 to 70, unless the table's book has given one.
func rollTarget(r *sheets.Randomizer, row *sheets.Record, target *number, purpose string) {
	if !target.Known || row.IsSuggested(targetSpec.Key) {
		*target = sheets.Some(35 + 5*r.Die(7, purpose))
		row.Suggest(targetSpec.Key)
	}
}
