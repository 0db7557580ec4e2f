package recon

import (
	"slices"

	"muster/rules/dice"
	"muster/rules/recon"
	"muster/sheets"
)

// A recruiter fills in a soldier. It keeps the first error, so that each step
// reads as one line.
type recruiter struct {
	*soldier
	dice  *dice.Roller
	fixed func(key string) bool
	err   error
}

func (s *soldier) Randomize(r *dice.Roller, fixed func(key string) bool) error {
	rec := &recruiter{soldier: s, dice: r, fixed: fixed}
	fill(rec, "drafted", &s.drafted, rec.die(2, "Drafted") == 1)
	fill(rec, "rank", &s.rank, rec.one("Rank", enlistedRanks))
	if err := s.canRollAttributes(sheets.Args{}); err != nil && !fixed("mo") {
		return err
	}
	rec.rollFitAttributes()
	fill(rec, "name", &s.Name, rec.one("First name", firstNames)+" "+rec.one("Last name", lastNames))
	fill(rec, "unit", &s.unit, "Team "+rec.one("Team", teamNames))
	fill(rec, "mos", &s.mos, rec.one("MOS", keysOf(specialties)))
	otherSpecialties := slices.DeleteFunc(keysOf(specialties), func(mos string) bool { return mos == s.mos })
	fill(rec, "mos2", &s.mos2, rec.one("Second MOS", otherSpecialties))
	fill(rec, "alignment", &s.alignment, rec.one("Alignment", keysOf(s.book.alignments)))
	fill(rec, "months", &s.months, sheets.Some(rec.die(18, "Months of combat")))
	fill(rec, "phobia", &s.phobia, rec.draw(s.book.Phobia))
	fill(rec, "favorites", &s.tastes.Favorites, rec.meals(s.tastes.Loathes))
	fill(rec, "despised", &s.tastes.Despised, rec.meals(s.tastes.Likes))
	rec.issueKit()
	return rec.err
}

func fill[T any](r *recruiter, key string, field *T, value T) {
	if !r.fixed(key) {
		*field = value
	}
}

// rollFitAttributes re-rolls until no warning is left that the dice could mend.
func (r *recruiter) rollFitAttributes() {
	bestTotal := 0
	for _, attr := range r.attributes()[:3] {
		if r.fixed(attr.key) {
			bestTotal += attr.base.N
		} else {
			bestTotal += 100
		}
	}
	for fit := false; !fit && r.err == nil; {
		var rolled recon.Attributes
		if rolled, r.err = r.throwAttributes(r.dice); r.err != nil {
			return
		}
		fit = true
		for i, attr := range r.attributes() {
			fill(r, attr.key, attr.base, sheets.Some(rolled.InOrder()[i]))
			fit = fit && (r.fixed(attr.key) || attr.base.N >= recon.MinAttribute)
		}
		fit = fit && (r.st.N+r.al.N+r.ag.N >= recon.RecommendedTotal || bestTotal < recon.RecommendedTotal)
	}
}

func (r *recruiter) meals(taken func(string) bool) []string {
	return r.pick("Menu item", slices.DeleteFunc(keysOf(r.book.menu), taken), recon.TasteCount)
}

func (r *recruiter) one(purpose string, items []string) string {
	return append(r.pick(purpose, items, 1), "")[0]
}

func (r *recruiter) pick(purpose string, items []string, count int) (picked []string) {
	if r.err == nil {
		picked, r.err = dice.Pick(r.dice, purpose, items, count)
	}
	return picked
}

func (r *recruiter) die(sides int, purpose string) (face int) {
	if r.err == nil {
		face, r.err = r.dice.Die(sides, purpose)
	}
	return face
}

func (r *recruiter) draw(table dice.Table) string {
	var draw dice.Draw
	if r.err == nil {
		draw, r.err = r.dice.Draw(table)
	}
	return draw.Item
}

func keysOf(options []sheets.Option) []string { return sheets.Spec{Options: options}.OptionKeys() }
