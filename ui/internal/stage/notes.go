package stage

import (
	"cmp"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

func (st *Stage) notesPage() page {
	setNotes := st.typing("notes", func(s *scene.Scene, text string) { s.Notes = text })
	notes := kit.NewArea("Describe the place, and write what to read aloud", 4, setNotes)
	setSecrets := st.typing("secrets", func(s *scene.Scene, text string) { s.Secrets = text })
	secrets := kit.NewArea("What the players must not see", 4, setSecrets)
	notesArea := st.Links.Area(notes)
	secretsArea := st.Links.Area(secrets)
	mentions := st.Links.Mentions(0)
	sides := kit.Lines(kit.Body)
	content := kit.Pad(0.9, 0.6, kit.Column(0.2,
		kit.Small("Notes, which the players may see"),
		kit.Grow(notesArea.Container),
		kit.Small("Secret notes, which only you see"),
		kit.Grow(secretsArea.Container)))
	cast := kit.Scroll(kit.Column(0.4, kit.Heading("In this scene"), sides.Container, mentions.Container))
	return page{content: content, side: cast, show: func(s *scene.Scene) {
		notes.Set(s.Notes)
		secrets.Set(s.Secrets)
		notesArea.Renew()
		secretsArea.Renew()
		mentions.Renew()
		var lists []string
		for side := range s.Sides {
			lists = append(lists, s.SideName(side)+": "+cmp.Or(s.List(s.On(side)), "nobody yet"))
		}
		sides.Set(lists)
	}}
}
