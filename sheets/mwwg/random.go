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

	w.arm(r)
	w.learn(r, w.weapons[0].size.Skill())
	for _, option := range sheets.Several(r, "Skill", w.otherSkills(), 2) {
		w.learn(r, option.Label)
	}
	w.takeTrait(r)
	w.spendTheRest(r, free)
	w.keepTheChange()
}

// arm gives her a gun that she can carry and that harms anyone, and then a kit.
func (w *woman) arm(r *sheets.Randomizer) {
	guns := slices.DeleteFunc(slices.Clone(w.book.catalog(w.House())), func(option sheets.Option) bool {
		gun, _ := w.gunCalled(option.Label)
		return gun.vehicle || gun.special == mwwg.Sun || gun.special == mwwg.Spray
	})
	if len(guns) == 0 {
		guns = w.book.guns
	}
	gun, _ := w.gunCalled(sheets.One(r, "Gun", guns).Label)
	w.weapons = append(w.weapons, gun)
	_, err := w.AddKit(sheets.One(r, "Kit", w.KitsOffered()).Label)
	r.Check(err)
}

// otherSkills lists those that she may learn and has not, but for shooting.
func (w *woman) otherSkills() []sheets.Option {
	return slices.DeleteFunc(slices.Clone(w.NamesOffered("skills")), func(option sheets.Option) bool {
		name := option.Label
		return skillNamed(untrained, name) != nil || skillNamed(w.skills, name) != nil || w.whyBarred(name) != ""
	})
}

// learn adds a skill that she lacks, at level 1 if she can afford it.
func (w *woman) learn(r *sheets.Randomizer, name string) {
	if skillNamed(w.skills, name) != nil {
		return
	}
	r.Check(w.AddRow("skills", name))
	if learnt := skillNamed(w.skills, name); learnt != nil && w.pointsLeft() >= w.skillPrice {
		learnt.level = 1
	}
}

// takeTrait adds one whose cost is known, if she can afford any.
func (w *woman) takeTrait(r *sheets.Randomizer) {
	left := w.pointsLeft()
	affordable := slices.DeleteFunc(slices.Clone(w.NamesOffered("traits")), func(option sheets.Option) bool {
		row := trait{book: w.book, cost: w.book.advantageCost(option.Label)}
		if own := w.House().Entry("traits", option.Label); own != nil {
			row.cost = number{}
			sheets.FillRow(&row, own)
		}
		return !row.cost.Known || row.cost.N > left
	})
	if len(affordable) > 0 {
		r.Check(w.AddRow("traits", sheets.One(r, "Trait", affordable).Label))
	}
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
		case len(w.skills) > 0 && w.skillPrice > 0 && left >= w.skillPrice:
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
