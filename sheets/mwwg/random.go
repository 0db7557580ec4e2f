package mwwg

import (
	"slices"

	"muster/rules/mwwg"
	"muster/sheets"
)

var (
	firstNames = []string{"Bambi", "Blaze", "Candy", "Dixie", "Gert", "Jinx", "Lola", "Maxine", "Roxy", "Sheena", "Tawny", "Velma"}
	lastNames  = []string{"Buckshot", "Crowbar", "Dynamite", "Gunn", "Havoc", "Kaboom", "McTrigger", "Ricochet", "Shrapnel", "Von Doomsday"}
)

// Randomize implements sheets.Character. She spends her whole budget.
func (w *woman) Randomize(r *sheets.Randomizer) {
	sheets.Fill(r, "name", &w.Name, r.FullName(firstNames, lastNames))
	sheets.Fill(r, "type", &w.kind, sheets.One(r, "Type", types).Key)
	free := slices.DeleteFunc(w.attributes(), func(score sheets.Score) bool { return r.Fixed(score.Key) })
	for _, score := range free {
		*score.Base = sheets.Some(mwwg.MinAttribute)
	}

	carried := slices.DeleteFunc(slices.Clone(w.book.Guns), func(gun mwwg.Gun) bool {
		return gun.Vehicle || gun.Special == mwwg.Sun || gun.Special == mwwg.Spray
	})
	gun := sheets.One(r, "Gun", carried)
	w.weapons = append(w.weapons, fromCatalog(gun))
	for _, name := range []string{"Lipstick", "Mirrored sunglasses"} {
		row := gear{sheets.Gear{Name: name, Count: sheets.Some(1), Weight: sheets.Some(0.0)}}
		row.Suggest("enc")
		w.gear = append(w.gear, row)
	}

	open := slices.DeleteFunc(slices.Clone(w.book.Skills), func(known mwwg.Skill) bool {
		return known.OnlyFor != "" && !sheets.SameName(known.OnlyFor, w.kind) || slices.Contains(shootingSkills, known.Name)
	})
	w.learn(gun.Size.Skill())
	for _, known := range sheets.Several(r, "Skill", open, 2) {
		w.learn(known.Name)
	}
	w.spendTheRest(r, free)
	w.keepTheChange()
}

var shootingSkills = []string{mwwg.Little.Skill(), mwwg.Big.Skill(), mwwg.ReallyBig.Skill(), mwwg.TwoGunsSkill}

// learn adds a skill, at level 1 if she can afford it.
func (w *woman) learn(name string) {
	row := w.book.blankSkill
	row.name = name
	if w.pointsLeft() >= w.skillPrice {
		row.level = 1
	}
	row.followName(sheets.Value{})
	w.skills = append(w.skills, row)
}

func (w *woman) spendTheRest(r *sheets.Randomizer, free sheets.Scores) {
	const mostPurchases = 500 // however large the budget
	const highest = 16        // past which an attribute does little on 3d6
	if w.dex.Known && !r.Fixed("dex") {
		free = append(free, w.attributes().Get("dex")) // twice as likely, since she shoots with it
	}
	for range mostPurchases {
		left := w.pointsLeft()
		free = slices.DeleteFunc(free, func(score sheets.Score) bool { return score.Base.N >= highest })
		switch {
		case len(free) > 0 && w.attributePrice > 0 && left >= w.attributePrice:
			sheets.One(r, "Attribute", free).Base.N++
		case w.skillPrice > 0 && left >= w.skillPrice:
			w.skills[r.Die(len(w.skills), "Skill")-1].level++
		default:
			return
		}
	}
}

// keepTheChange turns any points that buy nothing into an advantage for the player to name.
func (w *woman) keepTheChange() {
	if left := w.pointsLeft(); left > 0 {
		row := trait{book: w.book, name: "An advantage of your choice", cost: sheets.Some(left)}
		row.Suggest("name")
		w.traits = append(w.traits, row)
	}
}
