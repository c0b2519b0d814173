package ghostlight.model;

import org.jspecify.annotations.Nullable;

/**
 * One stored statement.
 *
 * @param id the store's own id, or a key made from content; never from a line number
 * @param text the words as stored, inline markup included, without list marker, heading marks or trailing annotations
 * @param time when it was written, as far as the store's structure tells; dates inside the text belong to its claims
 */
public record Memory(
        String id,
        String text,
        String scope,
        Form form,
        Standing standing,
        Place place,
        Context context,
        @Nullable Dated time,
        Declared declared) {
    /** The scope of a store that names none. */
    public static final String DEFAULT_SCOPE = "default";

    /** Changes with the text, without giving it away. */
    public String textKey() {
        return textKeyOf(text);
    }

    public static String textKeyOf(String text) {
        return Keys.of("", text);
    }

    public Memory withId(String newId) {
        return new Memory(newId, text, scope, form, standing, place, context, time, declared);
    }

    public Memory withStanding(Standing newStanding) {
        return new Memory(id, text, scope, form, newStanding, place, context, time, declared);
    }

    public Memory withPlace(Place newPlace) {
        return new Memory(id, text, scope, form, standing, newPlace, context, time, declared);
    }

    public Memory withTime(@Nullable Dated newTime) {
        return new Memory(id, text, scope, form, standing, place, context, newTime, declared);
    }

    public Memory withDeclared(Declared newDeclared) {
        return new Memory(id, text, scope, form, standing, place, context, time, newDeclared);
    }
}
