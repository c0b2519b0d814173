package ghostlight.ui.settings;

import ghostlight.app.AuditOptions;
import ghostlight.app.Ghostlight;
import ghostlight.ui.shared.Notifier;
import ghostlight.ui.shared.Tasks;
import ghostlight.ui.shared.Theme;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The person's settings, saved as they change, and the sizes of things, saved when the window closes. */
public final class Preferences {
    public static final List<Integer> TEXT_SIZES = List.of(90, 100, 110, 125, 150, 175, 200);

    public final BooleanProperty dark = new SimpleBooleanProperty();
    public final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.SYSTEM);
    public final ObjectProperty<Integer> textPercent = new SimpleObjectProperty<>(100);
    public final ObjectProperty<Integer> recentQueries = new SimpleObjectProperty<>(AuditOptions.DEFAULT_RECENT);
    public final ObjectProperty<Integer> turnsBefore = new SimpleObjectProperty<>(AuditOptions.DEFAULT_WINDOW);

    private final Ghostlight app;
    private final Tasks tasks;
    private final Notifier notifier;
    private final Map<String, String> sizes = new HashMap<>();

    public Preferences(Ghostlight app, Tasks tasks, Notifier notifier) {
        this.app = app;
        this.tasks = tasks;
        this.notifier = notifier;
        keep("window.dark", dark, Boolean::valueOf, value -> true);
        keep("window.language", language, Language::valueOf, value -> true);
        keep("window.textPercent", textPercent, Integer::valueOf, TEXT_SIZES::contains);
        keep("window.recentQueries", recentQueries, Integer::valueOf, count -> count >= 0);
        keep("window.turnsBefore", turnsBefore, Integer::valueOf, count -> count > 0);
    }

    public Theme theme() {
        return new Theme(dark.get(), textPercent.get());
    }

    public AuditOptions applyTo(AuditOptions options) {
        return options.withQueries(recentQueries.get(), turnsBefore.get());
    }

    public void stepTextSize(int by) {
        int index = TEXT_SIZES.indexOf(textPercent.get()) + by;
        textPercent.set(TEXT_SIZES.get(Math.max(0, Math.min(index, TEXT_SIZES.size() - 1))));
    }

    public Optional<Double> size(String name) {
        String key = "size." + name;
        return Optional.ofNullable(sizes.get(key))
                .or(() -> app.setting(key))
                .flatMap(text -> parse(text, Double::valueOf))
                .filter(Double::isFinite);
    }

    public void rememberSize(String name, double size) {
        sizes.put("size." + name, Double.toString(size));
    }

    public void saveSizes() {
        save(Map.copyOf(sizes));
    }

    private <T> void keep(String name, Property<T> property, Function<String, T> parser, Predicate<T> valid) {
        app.setting(name).flatMap(text -> parse(text, parser)).filter(valid).ifPresent(property::setValue);
        property.subscribe((old, value) -> save(Map.of(name, value.toString())));
    }

    /** A value that was edited by hand into nonsense counts as unset. */
    private static <T> Optional<T> parse(String text, Function<String, T> parser) {
        try {
            return Optional.of(parser.apply(text.strip()));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private void save(Map<String, String> values) {
        tasks.runInOrder(() -> app.saveSettings(values), () -> {}, notifier::failure);
    }
}
