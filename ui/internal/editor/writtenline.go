package editor

import (
	"strconv"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/ui/internal/kit"
)

// writtenLine shows the figures that a stat block has given an attack in place of the game's, if it has any.
func (r *itemRow) writtenLine() (kit.Object, func()) {
	figures := kit.Small("").Limited(1)
	row := kit.Row(0.3, kit.Grow(figures), kit.Link("Change…", r.askWrittenLine))
	return row, func() {
		line := r.item().Line
		kit.SetVisible(row, line != nil)
		if line == nil {
			return
		}
		figures.Set("As its stat block says: " + line.Figures())
		own := gamefile.OwnItem{Name: r.item().Name, Damage: gamefile.Formula{Text: strings.TrimSpace(line.Damage)}}
		if err := own.CheckLine(); err != nil {
			figures.Set(kit.Sentence(err))
		}
	}
}

// isWrittenDamage reports whether a column's field stands for the written damage, which would overrule any other.
func (r *itemRow) isWrittenDamage(column *gamefile.Column) bool {
	line := r.item().Line
	return column.ID == gamefile.DamagePart && line != nil && (line.Damage != "" || r.item().Fields[column.ID] == "")
}

func (r *itemRow) askWrittenLine() {
	old := *r.item().Line
	field := func(text string) *kit.Field {
		f := kit.NewField("Worked out by the rules", nil)
		f.Set(text)
		return f
	}
	number := func(n *int) *kit.Field {
		if n == nil {
			return field("")
		}
		return field(strconv.Itoa(*n))
	}
	attack := number(old.Attack)
	defence := number(old.Defence)
	damage := field(old.Damage)
	problem := kit.Warning("")
	fields := kit.Spread(8, 0.5,
		kit.Labelled("Attack", attack), kit.Labelled("Defence", defence), kit.Labelled("Damage", damage))
	hint := kit.Small("The game's rules work out whatever you leave empty.").Wrapped()
	title := r.Sheet().Rules.ItemName(r.item()) + ", as its stat block gives it"
	d := kit.NewDialog(title, kit.Column(0.5, fields, hint, problem))
	d.OpenForm("OK", func() {
		own := gamefile.OwnItem{Ranged: old.Ranged}
		own.Name = r.Sheet().Rules.ItemName(r.item())
		own.Attack.Text = strings.TrimSpace(attack.Text)
		own.Defence.Text = strings.TrimSpace(defence.Text)
		own.Damage.Text = strings.TrimSpace(damage.Text)
		if !problem.Failed(own.CheckLine()) {
			d.Close()
			r.Edit(func(b *character.Build) { b.Items[r.index].Line = own.Item().Line })
		}
	})
}
