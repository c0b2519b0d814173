package ghostlight.slots.notes.reading;

import ghostlight.language.Scripts;
import ghostlight.language.Secrets;
import ghostlight.model.Span;
import ghostlight.slots.notes.reading.Statement.Mode;
import ghostlight.slots.notes.reading.Value.Shape;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A statement as the grammar found it, before its key is worked out.
 *
 * @param subject the words that the value belongs to
 * @param verb null for {@code key: value}
 */
record Draft(
        Span span,
        String subject,
        @Nullable Verb verb,
        ValueReader.Found found,
        @Nullable Value former,
        Mode mode) {
    private static final double MOST_KEY_WORDS = 7;
    private static final String PORT = Key.attribute("port");
    private static final String HOST = Key.attribute("host");
    private static final String TOOL = Key.attribute("tool");
    private static final Key WHEN = Key.of("time date day schedule 时间 日期");
    private static final Pattern PLACE = Pattern.compile("\\s(?:on|in|at)\\s(?:the )?(\\p{L}[^,;(]{1,30})$");
    private static final Pattern PORT_NUMBER = Pattern.compile("\\d{4,5}|80|443");
    private static final Pattern VERSION = Pattern.compile("v?\\d+\\.\\d+\\.\\d+|v\\d[\\d.]*");
    private static final Pattern OPENING_WORDS = Pattern.compile(
            "(?i)^(?:[^\\p{L}\\d]|(?:the|an?|our|my|we|i|and|but|so|then|also|today)\\s|我们的?|我的?|今天|已经?|把|将){0,12}");
    private static final Pattern CLOSING_WORDS = Pattern.compile(
            "(?i)(?:\\s(?:now|currently|still|has|have|been|was|were|is|are|got|back|over|up|down|just)|现在|目前|已经?|仍然|又|一律|都|[\\s:：=]){1,12}$");
    private static final Pattern LONE_NAME =
            Pattern.compile("\\p{Lu}\\p{Ll}*[^s\\W]|(?i:i|we|he|she|they|user)|\\p{IsHan}{0,3}");

    /** @param label the words before a colon, where the statement has a subject of its own after it */
    Optional<Statement> finish(Wording wording, String label) {
        Value value = found.value();
        Key written = Key.of(subject + " " + found.attribute())
                .plus(Key.of(found.purpose()))
                .plus(whereItHolds(wording));
        if (verb == null && Key.of(subject).is(KeyWord.LABEL)) {
            return Optional.empty();
        }
        if (written.size() > MOST_KEY_WORDS
                || (written.is(KeyWord.LABEL) && !(verb != null && mode == Mode.CHANGES))
                || isAboutPerson(written)) {
            return Optional.empty();
        }
        Key key = completed(written)
                .plus(Key.conditionsIn(wording.text().substring(found.end(), Math.max(found.end(), span.end()))));
        if ((key.isEmpty() && former == null) || !isAValue(wording, written)) {
            return Optional.empty();
        }
        boolean loose = isLoose(written, key);
        Key outer = subject.contains(label) ? Key.NONE : Key.ofHeading(label);
        return Optional.of(new Statement(
                span,
                name(key),
                key,
                outer,
                implied(),
                value,
                former,
                modeOf(wording, loose, key),
                loose,
                verb == null));
    }

    /** "The port is 7100 on Ben's machine" */
    private Key whereItHolds(Wording wording) {
        Matcher place = PLACE.matcher(wording.undated()).region(Math.min(found.end(), span.end()), span.end());
        return mode == Mode.STATES && found.value().shape() == Shape.NUMBER && place.lookingAt()
                ? Key.of(place.group(1))
                : Key.NONE;
    }

    /** A secret is no value either: a slot shows its values without the words that mark them as secret. */
    private boolean isAValue(Wording wording, Key written) {
        Value value = found.value();
        boolean crisp = value.isCrisp() && (former == null || former.isCrisp());
        boolean secret =
                written.is(KeyWord.SECRET) && !Secrets.mask(wording.text()).contains(value.text());
        return !secret && (crisp || (written.hasAttribute() && value.shape() != Shape.NAME));
    }

    private Mode modeOf(Wording wording, boolean loose, Key key) {
        Value value = found.value();
        if (mode == Mode.STATES
                && value.shape() == Shape.PROGRESS
                && wording.passage(value.span().start(), value.span().end()).hasAny(Cue.DONE, Cue.DROPPED)) {
            return Mode.CHANGES;
        }
        // "The API is now public" does not end "The API is fast".
        boolean describes =
                verb == Verb.IS && loose && value.shape() == Shape.NAME && !key.hasAttribute() && former == null;
        return mode == Mode.CHANGES && describes ? Mode.STATES : mode;
    }

    /** Where people live is another engine's business. */
    private boolean isAboutPerson(Key written) {
        boolean moves = verb == Verb.MOVED || verb == Verb.MOVED_TO || (verb == Verb.IS && mode == Mode.STATES);
        return moves
                && found.value().shape() == Shape.NAME
                && found.value().product() == null
                && !written.hasAttribute()
                && LONE_NAME.matcher(bareSubject()).matches();
    }

    private Key completed(Key written) {
        Value value = found.value();
        if (value.shape().isState()) {
            return written.with(Key.STATUS);
        }
        boolean portNumber = PORT_NUMBER.matcher(value.text()).matches();
        if (verb == Verb.LISTENS || (verb == Verb.HOSTED && portNumber)) {
            return written.with(PORT);
        }
        if (written.hasAttribute() || value.shape() != Shape.NAME) {
            return written;
        }
        String product = value.product();
        if (verb == Verb.USES || verb == Verb.HOSTED || (written.isEmpty() && product != null)) {
            return written.with(product != null ? product : verb == Verb.USES ? TOOL : HOST);
        }
        return written;
    }

    private Key implied() {
        Value value = found.value();
        Key implied = value.product() == null ? Key.NONE : Key.NONE.with(value.product());
        if (value.shape() == Shape.NUMBER) {
            implied = PORT_NUMBER.matcher(value.text()).matches() ? implied.with(PORT) : implied;
            return VERSION.matcher(value.text()).matches() || mode == Mode.CHANGES
                    ? implied.with(Key.attribute("version"))
                    : implied;
        }
        if (value.shape() == Shape.TIME) {
            return implied.plus(WHEN);
        }
        if (verb == Verb.MOVED || verb == Verb.MOVED_TO || verb == Verb.HOSTED) {
            return implied.with(HOST);
        }
        return verb == Verb.SWITCHED || verb == Verb.SWITCHED_TO
                ? implied.with(HOST).with(TOOL)
                : implied;
    }

    private boolean isLoose(Key written, Key key) {
        Value value = found.value();
        if (found.listed()
                || written.is(KeyWord.MANY)
                || (written.is(KeyWord.READING) && value.shape() == Shape.NUMBER && !written.hasAttribute())) {
            return true;
        }
        if (verb == Verb.USES) {
            return !written.hasAttribute() && found.purpose().isEmpty();
        }
        boolean describes = value.shape() == Shape.NAME && !value.looksNamed();
        return verb != null && describes && (!key.hasAttribute() || !endsInAttribute());
    }

    /** "The editor is helix" gives a value; "the editor config is messy" does not. */
    private boolean endsInAttribute() {
        String words = bareSubject();
        return Vocabulary.ATTRIBUTES.in(words).stream()
                        .anyMatch(match -> match.span().end() == words.length())
                && !found.value().text().contains(" ");
    }

    private String bareSubject() {
        String words = CLOSING_WORDS.matcher(Markup.tidy(subject)).replaceFirst("");
        int start = 0;
        Matcher opening = OPENING_WORDS.matcher(words);
        if (opening.lookingAt()) {
            start = opening.end();
        }
        return words.substring(start);
    }

    private String name(Key key) {
        String written = Markup.tidy(bareSubject() + " " + found.attribute() + " " + found.purpose());
        Set<String> named = Key.of(written).parts();
        boolean chinese = Scripts.hasHan(subject);
        String unnamed = key.parts().stream()
                .filter(part -> Key.isAttribute(part) && !named.contains(part))
                .flatMap(part -> Key.NONE.with(part).synonyms().stream()
                        .filter(word -> Scripts.hasHan(word) == chinese)
                        .limit(1))
                .collect(Collectors.joining(" "));
        return (written + " " + unnamed).strip();
    }
}
