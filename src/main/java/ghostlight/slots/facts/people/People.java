package ghostlight.slots.facts.people;

import ghostlight.model.Form;
import ghostlight.model.Keys;
import ghostlight.model.Memory;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The people of one scope: turns the subject of a statement into a person, with the help of headings and file names. */
public final class People {
    private static final String USER = "user";
    private static final Set<String> AGENT_FILES = Set.of("identity.md", "soul.md", "agents.md", "tools.md");

    private final Set<String> userKeys = new HashSet<>();
    private final String userName;
    private final Map<Subject, Person> persons = new ConcurrentHashMap<>();
    private final Map<String, Optional<Subject>> headings = new ConcurrentHashMap<>();

    /** @param userNames the names that the store gives for its user */
    public People(String scope, List<String> userNames) {
        userName = userNames.isEmpty() ? "" : userNames.get(0);
        userKeys.add(Keys.fold(scope));
        for (String name : userNames) {
            String key = Keys.fold(name);
            userKeys.add(key);
            userKeys.add(key.split(" ", 2)[0]);
        }
    }

    public Optional<Person> resolve(Subject subject, Memory memory) {
        if (subject.kind() != Subject.Kind.NAMED && AGENT_FILES.contains(fileName(memory))) {
            return Optional.empty();
        }
        Subject base =
                subject.kind() == Subject.Kind.UNSAID ? fromContext(memory).orElse(Subject.SELF) : subject;
        String relative = subject.relative().isEmpty() ? base.relative() : subject.relative();
        return Optional.of(persons.computeIfAbsent(new Subject(base.kind(), base.name(), relative), this::personOf));
    }

    private Person personOf(Subject base) {
        String relative = base.relative();
        String key = Keys.fold(base.name());
        boolean user = base.kind() != Subject.Kind.NAMED || userKeys.contains(key);
        String owner = user ? USER : key;
        String name = user && base.name().isEmpty() ? userName : base.name();
        return new Person(relative.isEmpty() ? owner : owner + "." + relative, name, relative);
    }

    /** Whether a memory stands where the user is described, so that a bare "City: Lisbon" is about them. */
    public boolean describesUser(Memory memory) {
        Optional<Subject> heading = fromContext(memory);
        boolean personalFile = memory.form() == Form.RECORD || fileName(memory).startsWith(USER);
        return heading.map(subject -> subject.equals(Subject.SELF) || userKeys.contains(Keys.fold(subject.name())))
                .orElse(personalFile);
    }

    private Optional<Subject> fromContext(Memory memory) {
        List<String> trail = memory.context().trail();
        for (int at = trail.size() - 1; at >= 0; at--) {
            Optional<Subject> subject = headings.computeIfAbsent(trail.get(at), Headings::subjectOf);
            if (subject.isPresent()) {
                return subject;
            }
        }
        return Optional.empty();
    }

    private static String fileName(Memory memory) {
        String file = memory.place().file();
        return file.substring(file.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }
}
