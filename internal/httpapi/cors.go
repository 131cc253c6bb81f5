package httpapi

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
)

const (
	anyOrigin         = "*"
	allowOriginHeader = "Access-Control-Allow-Origin"
)

// cleanOrigins spells origins as browsers send them, and refuses those that no browser would.
func cleanOrigins(origins []string) ([]string, error) {
	var cleaned []string
	for _, given := range origins {
		origin := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(given)), "/")
		if origin == "" {
			continue
		}
		scheme, host, _ := strings.Cut(origin, "://")
		if origin != anyOrigin && (scheme == "" || host == "" || strings.ContainsAny(host, "/?#* ")) {
			return nil, fmt.Errorf("the CORS origin %q is neither * nor a scheme and host such as https://example.com", given)
		}
		cleaned = append(cleaned, origin)
	}
	return cleaned, nil
}

func (h *handler) allowOrigin(header http.Header, origin string) {
	switch {
	case slices.Contains(h.Origins, anyOrigin):
		header.Set(allowOriginHeader, anyOrigin)
	case len(h.Origins) > 0:
		header.Add("Vary", "Origin")
		if slices.Contains(h.Origins, origin) {
			header.Set(allowOriginHeader, origin)
		}
	}
}

func allowPreflight(header http.Header, methods string) {
	if header.Get(allowOriginHeader) != "" {
		header.Set("Access-Control-Allow-Methods", methods)
		header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
		header.Set("Access-Control-Max-Age", "86400")
	}
}
