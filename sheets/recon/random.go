package recon

import (
	"slices"

	"muster/rules/recon"
	"muster/sheets"
)

var (
	enlistedRanks = []string{"Private", "PFC", "Corporal", "Sergeant", "Staff Sergeant"}
	teamNames     = []string{"Bobcat", "Cinder", "Gumbo", "Lantern", "Magpie", "Tadpole"}
	firstNames    = []string{
		"Abel", "Amos", "Benny", "Calvin", "Cecil", "Clyde", "Dale", "Delbert", "Earl",
		"Elias", "Emmett", "Floyd", "Gus", "Hector", "Homer", "Isaiah", "Jerome", "Leland",
		"Louis", "Marvin", "Milton", "Otis", "Ramón", "Roscoe", "Stan", "Vernon", "Virgil", "Wendell",
	}
	lastNames = []string{
		"Abernathy", "Baptiste", "Begay", "Blackwood", "Castellano", "Delacroix", "Dombrowski", "Fairbanks", "Gallagher",
		"Hatcher", "Ishikawa", "Jessup", "Kessler", "Lindqvist", "Mabry", "Novak", "Okafor", "Pruitt", "Quintero",
		"Rasmussen", "Sandoval", "Tolliver", "Underhill", "Whitlock",
	}
)

// Randomize implements sheets.Character.
func (s *soldier) Randomize(r *sheets.Randomizer) {
	sheets.Fill(r, "drafted", &s.drafted, r.Die(2, "Drafted") == 1)
	sheets.Fill(r, "rank", &s.rank, sheets.One(r, "Rank", enlistedRanks))
	if !r.Fixed("mo") {
		r.Check(s.canRollAttributes(sheets.Args{}))
	}
	s.rollFitAttributes(r)
	sheets.Fill(r, "name", &s.Name, r.FullName(firstNames, lastNames))
	sheets.Fill(r, "unit", &s.unit, "Team "+sheets.One(r, "Team", teamNames))
	sheets.Fill(r, "mos", &s.mos, sheets.One(r, "MOS", specialties).Key)
	others := slices.DeleteFunc(slices.Clone(specialties), func(mos sheets.Option) bool { return mos.Key == s.mos })
	sheets.Fill(r, "mos2", &s.mos2, sheets.One(r, "Second MOS", others).Key)
	sheets.Fill(r, "alignment", &s.alignment, sheets.One(r, "Alignment", recon.Alignments()))
	sheets.Fill(r, "months", &s.months, sheets.Some(r.Die(18, "Months of combat")))
	sheets.Fill(r, "phobia", &s.phobia, r.Draw(s.book().Phobia))
	sheets.Fill(r, "favorites", &s.tastes.Favorites, s.pickMeals(r, s.tastes.Loathes))
	sheets.Fill(r, "despised", &s.tastes.Despised, s.pickMeals(r, s.tastes.Likes))
	s.outfit(r)
}

// rollFitAttributes re-rolls until no warning is left that the dice could mend.
func (s *soldier) rollFitAttributes(r *sheets.Randomizer) {
	bestTotal := 0
	for _, attr := range s.attributes()[:3] {
		if r.Fixed(attr.Key) {
			bestTotal += attr.Base.N
		} else {
			bestTotal += 100
		}
	}
	for fit := false; !fit; {
		rolled, err := s.throwAttributes(r.Dice)
		if !r.Check(err) {
			return
		}
		fit = true
		for i, attr := range s.attributes() {
			sheets.Fill(r, attr.Key, attr.Base, sheets.Some(rolled.InOrder()[i]))
			fit = fit && (r.Fixed(attr.Key) || attr.Base.N >= recon.MinAttribute)
		}
		fit = fit && (s.st.N+s.al.N+s.ag.N >= recon.RecommendedTotal || bestTotal < recon.RecommendedTotal)
	}
}

func (s *soldier) pickMeals(r *sheets.Randomizer, taken func(string) bool) []string {
	menu := slices.Clone(s.book().standardMenu)
	return sheets.Several(r, "Menu item", slices.DeleteFunc(menu, taken), recon.TasteCount)
}
