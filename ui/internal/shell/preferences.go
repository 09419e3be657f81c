package shell

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/ui/internal/look"
)

// The keys of the preferences. Fyne writes those in place, so nothing valuable is among them.
const (
	widthKey           = "width"
	heightKey          = "height"
	tabsKey            = "tabs"
	currentKey         = "current"
	usedKey            = "last-used"
	campaignKey        = "campaign"
	playersKey         = "players-copies"
	recentKey          = "recent"
	recentCampaignsKey = "recent-campaigns"
	modeKey            = "theme"
	zoomKey            = "zoom"
)

// preferences is what the window remembers from one start to the next.
type preferences struct{ fyne.Preferences }

func (p preferences) zoom() int { return min(max(p.IntWithFallback(zoomKey, 100), 80), 160) }

func (p preferences) applyTheme() {
	look.Theme{Mode: look.Mode(p.String(modeKey)), Zoom: float32(p.zoom()) / 100}.Apply()
}

func (p preferences) setMode(mode look.Mode) {
	p.SetString(modeKey, string(mode))
	p.applyTheme()
}

func (p preferences) setZoom(percent int) {
	p.SetInt(zoomKey, percent)
	p.applyTheme()
}

func (p preferences) lastSize() fyne.Size {
	width := max(p.IntWithFallback(widthKey, 1270), 600)
	height := max(p.IntWithFallback(heightKey, 670), 400)
	return fyne.NewSize(float32(width), float32(height))
}

func (p preferences) addRecent(document model.AnyDocument) {
	if !document.Kind().Unlisted { // rules have their places on the welcome page and the menu
		p.addToRecent(recentKey, document.Path())
	}
}

func (p preferences) addToRecent(key, path string) {
	const remembered = 8
	others := slices.DeleteFunc(slices.Clone(p.StringList(key)), func(other string) bool { return other == path })
	p.SetStringList(key, append([]string{path}, others[:min(len(others), remembered-1)]...))
}

// session is what was open in the window.
type session struct {
	campaign string
	tabs     []string
	current  string
}

// lastSession has no tab in view after a long pause, so that a campaign then opens at its home.
func (p preferences) lastSession() session {
	const longPause = 6 * time.Hour
	last := session{p.String(campaignKey), p.StringList(tabsKey), p.String(currentKey)}
	used, err := time.Parse(time.RFC3339, p.String(usedKey))
	if err == nil && last.campaign != "" && time.Since(used) > longPause {
		last.current = ""
	}
	return last
}

func (p preferences) remember(now session, size fyne.Size) {
	p.SetStringList(tabsKey, now.tabs)
	p.SetString(campaignKey, now.campaign)
	p.SetString(currentKey, now.current)
	p.SetString(usedKey, time.Now().Truncate(time.Minute).Format(time.RFC3339))
	if size.Width > 0 {
		p.SetInt(widthKey, int(size.Width))
		p.SetInt(heightKey, int(size.Height))
	}
}
