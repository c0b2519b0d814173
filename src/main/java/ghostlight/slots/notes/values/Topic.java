package ghostlight.slots.notes.values;

import ghostlight.model.Form;
import ghostlight.model.SlotKey;
import ghostlight.model.Standing;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Titles;
import ghostlight.slots.notes.reading.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The statements that have the very same key under the very same subject. */
final class Topic {
    private final String id;
    private final Key key;
    private final Key subject;
    private final Value.Shape shape;
    private final Set<String> context = new HashSet<>();
    private final List<Stated> members = new ArrayList<>();
    private final Set<String> values = new HashSet<>();
    private final Set<String> formerValues = new HashSet<>();
    private @Nullable Set<String> conditions;
    private final long keyBits;
    private long contextBits;
    private boolean tellsOfChange;
    private boolean stands;

    private Topic(String id, Key key, Key subject, Value.Shape shape) {
        this.shape = shape;
        this.id = id;
        this.key = key;
        this.subject = subject;
        context.addAll(key.parts());
        context.addAll(subject.parts());
        contextBits = bitsOf(context);
        keyBits = bitsOf(
                key.parts().stream().filter(part -> !Key.isCondition(part)).toList());
    }

    private static long bitsOf(Collection<String> parts) {
        long bits = 0;
        for (String part : parts) {
            bits |= 1L << Math.floorMod(part.hashCode(), Long.SIZE);
        }
        return bits;
    }

    /** A quick test by hashes. Without a former value, a topic fits only those that know its whole key. */
    boolean mayFit(Topic other) {
        return shape == other.shape && (!formerValues.isEmpty() || (keyBits & ~other.contextBits) == 0);
    }

    static List<Topic> of(Notebook notebook) {
        Map<String, Topic> topics = new LinkedHashMap<>();
        for (Entry entry : notebook.entries()) {
            boolean present = entry.memory().standing() != Standing.ARCHIVE
                    && !entry.isUnder(Cue.HEDGE)
                    && entry.memory().declared().slot() == null;
            for (Statement statement : present ? entry.statements() : List.<Statement>of()) {
                Key subject = entry.subject().plus(statement.label());
                boolean statusOfNothing =
                        subject.isEmpty() && statement.key().parts().equals(Set.of(Key.STATUS));
                boolean titleOnly = entry.is(Form.HEADING) && !statement.key().hasAttribute();
                if (!statusOfNothing && !titleOnly && (statement.tellsOfChange() || !entry.isUnder(Cue.HISTORY))) {
                    String id = String.join(
                            "/",
                            String.join(" ", subject.parts()),
                            String.join(" ", statement.key().parts()),
                            statement.value().shape().name(),
                            statement.key().isEmpty() ? statement.value().normal() : "");
                    topics.computeIfAbsent(
                                    id,
                                    unused -> new Topic(
                                            id,
                                            statement.key(),
                                            subject,
                                            statement.value().shape()))
                            .add(new Stated(entry, statement));
                }
            }
        }
        return List.copyOf(topics.values());
    }

    private void add(Stated stated) {
        Statement statement = stated.statement();
        members.add(stated);
        context.addAll(statement.implied().parts());
        contextBits |= bitsOf(statement.implied().parts());
        values.add(statement.value().normal());
        Value former = stated.ends() ? stated.value() : statement.former();
        if (former != null) {
            formerValues.add(former.normal());
        }
        tellsOfChange |= statement.tellsOfChange();
        stands |= stated.entry().isStanding() || stated.entry().isRetired();
    }

    String id() {
        return id;
    }

    Key key() {
        return key;
    }

    Key subject() {
        return subject;
    }

    /** Every part that its key, its subject or its values give or imply. */
    Set<String> context() {
        return context;
    }

    List<Stated> members() {
        return members;
    }

    Value.Shape shape() {
        return shape;
    }

    Stated first() {
        return members.get(0);
    }

    Set<String> values() {
        return values;
    }

    Set<String> formerValues() {
        return formerValues;
    }

    boolean tellsOfChange() {
        return tellsOfChange;
    }

    /** Some member is, or once was, read as true now. */
    boolean stands() {
        return stands;
    }

    Set<String> conditions() {
        if (conditions == null) {
            conditions = Set.copyOf(context.stream().filter(Key::isCondition).toList());
        }
        return conditions;
    }

    SlotKey slotKey() {
        String name = first().statement().name();
        String heading =
                first().statement().namesItsSubject() ? "" : first().entry().subjectName();
        String fullName = Titles.of(heading, name);
        Key all = first().value().product() == null
                ? key
                : key.plus(first().statement().implied());
        return new SlotKey(id, fullName.isEmpty() ? first().value().text() : fullName, all.synonyms());
    }
}
