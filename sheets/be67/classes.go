package be67

import (
	"slices"
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
)

const classesKey = "classes"

func catalogs(blank *character) []sheets.Catalog {
	classes := sheets.Catalog{
		Key:     classesKey,
		Label:   "Classes",
		Noun:    "class",
		Leveled: true,
		Caveat:  suggestedNote,
		Columns: []sheets.Spec{
			sheets.Text(sheets.KeyName, "Class"),
			sheets.Whole("level", "From level").AtLeast(1).AtMost(1000).Or("1"),
			sheets.Die("hit_die", "Hit die"),
			sheets.Whole("attack_bonus", "Attack bonus"),
		},
	}
	classes.Columns = append(classes.Columns, saveSpecs[:]...)
	for _, row := range blank.book.Classes {
		classes.Standard = append(classes.Standard, classEntry(row))
	}
	return []sheets.Catalog{
		sheets.RowCatalog(blank, "weapons"),
		sheets.RowCatalog(blank, "skills"),
		sheets.RowCatalog(blank, "gear"),
		classes,
	}
}

// classEntry has a class's numbers under the keys that they have on a sheet.
func classEntry(row be67.ClassRow) sheets.Given {
	entry := sheets.Given{
		sheets.KeyName: row.Class,
		"level":        strconv.Itoa(row.FromLevel),
		"hit_die":      strconv.Itoa(row.HitDie),
		"attack_bonus": strconv.Itoa(row.AttackBonus),
	}
	for i, save := range saveSpecs {
		entry[save.Key] = strconv.Itoa(row.Saves[i])
	}
	return entry
}

// suggestForClass offers the numbers of each step up to the character's level, so that the latest stand.
func (c *character) suggestForClass() {
	var steps []sheets.Given
	if row, known := c.book.Class(c.class, c.level); known {
		steps = append(steps, classEntry(row))
	}
	fromLevel := func(entry sheets.Given) int {
		level, _ := strconv.Atoi(entry["level"]) // a blank is the first level
		return max(1, level)
	}
	for _, own := range c.House().Entries[classesKey] {
		if sheets.SameName(own[sheets.KeyName], c.class) && fromLevel(own) <= max(1, c.level) {
			steps = append(steps, own)
		}
	}
	slices.SortStableFunc(steps, func(a, b sheets.Given) int { return fromLevel(a) - fromLevel(b) })
	for _, step := range steps {
		for _, key := range classNumbers() {
			if step[key] != "" {
				sheets.Offer(c, key, step[key])
			}
		}
	}
}

func classNumbers() []string {
	keys := []string{"hit_die", "attack_bonus"}
	for _, save := range saveSpecs {
		keys = append(keys, save.Key)
	}
	return keys
}
