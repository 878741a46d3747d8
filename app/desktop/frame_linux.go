//go:build production || dev

package desktop

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

// It takes the place of GTK's handler, which would offer the page a key that it has just handed back, for ever.
static gboolean offer_to_page(GtkWindow *window, GdkEventKey *event, gpointer unused) {
	if (!gtk_window_propagate_key_event(window, event) && !gtk_window_activate_key(window, event))
		gtk_bindings_activate_event(G_OBJECT(window), event);
	return GDK_EVENT_STOP;
}

static gboolean put_page_first(gpointer unused) {
	g_autoptr(GList) windows = gtk_window_list_toplevels();
	for (GList *each = windows; each; each = each->next)
		if (gtk_window_get_window_type(each->data) == GTK_WINDOW_TOPLEVEL)
			g_signal_connect(each->data, "key-press-event", G_CALLBACK(offer_to_page), NULL);
	return G_SOURCE_REMOVE;
}

static void put_page_first_soon(void) { g_idle_add(put_page_first, NULL); }

enum { FOLLOW, LIGHT, DARK };

static int theme;
static gboolean forced;
static GSettings *desktop;

static void apply_theme(void) {
	GtkSettings *gtk = gtk_settings_get_default();
	const char *dark = "gtk-application-prefer-dark-theme";
	g_autofree char *scheme = desktop ? g_settings_get_string(desktop, "color-scheme") : NULL;
	gboolean was_forced = forced;
	forced = theme != FOLLOW || g_strcmp0(scheme, "prefer-dark") == 0;
	if (forced)
		g_object_set(gtk, dark, theme != LIGHT, NULL);
	else if (was_forced) // GTK reads its whole theme again, even if nothing changes
		gtk_settings_reset_property(gtk, dark);
}

static gboolean set_theme(gpointer to) {
	theme = GPOINTER_TO_INT(to);
	GSettingsSchemaSource *source = g_settings_schema_source_get_default();
	if (!desktop && source) {
		g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, "org.gnome.desktop.interface", TRUE);
		if (schema && g_settings_schema_has_key(schema, "color-scheme")) {
			desktop = g_settings_new_full(schema, NULL, NULL);
			g_signal_connect(desktop, "changed::color-scheme", apply_theme, NULL);
		}
	}
	apply_theme();
	return G_SOURCE_REMOVE;
}

static void set_theme_soon(int to) { g_idle_add(set_theme, GINT_TO_POINTER(to)); }
*/
import "C"

import "context"

// putPageFirst lets the page have a key before the menu bar does, as macOS does by itself. Otherwise a
// shortcut would be lost to a dialog or an editor that has a use for it. WebKit hands back what the page leaves.
func putPageFirst() { C.put_page_first_soon() }

// setFrameTheme also makes "system" mean GNOME's dark style, which GTK 3 does not heed. The page learns it from GTK.
func setFrameTheme(_ context.Context, theme string) {
	C.set_theme_soon(map[string]C.int{"light": C.LIGHT, "dark": C.DARK}[theme])
}
