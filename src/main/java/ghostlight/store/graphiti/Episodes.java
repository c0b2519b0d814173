package ghostlight.store.graphiti;

import ghostlight.model.Conversation;
import ghostlight.model.Memory;
import ghostlight.model.Turn;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Graphiti's raw input as transcripts: one conversation for each group and day. */
final class Episodes {
    private static final int LATEST = 20_000;
    private static final int MAX_CHARACTERS = 20_000;
    /** "user: …", or "Ana(user): …" as Graphiti's server writes it. */
    private static final Pattern SPEAKER = Pattern.compile("(?m)^([^:：()\\n]{0,40}+)(?:\\((\\w{1,20}+)\\))?(?:: |：)");

    private static final Pattern ASSISTANT = Pattern.compile("(?i)assistant|ai|agent|\\w*bot|助手");
    private static final Pattern ROLE = Pattern.compile("(?i)user|human|system|tool|用户|" + ASSISTANT.pattern());

    record Episode(
            String group,
            String kind,
            String content,
            @Nullable Instant time) {}

    private Episodes() {}

    static List<Conversation> read(Bolt.Cypher cypher) {
        return conversations(cypher.query(
                "MATCH (e:Episodic) WHERE e.content IS NOT NULL WITH e ORDER BY e.valid_at DESC LIMIT $limit"
                        + " RETURN e.group_id, e.source, left(toString(e.content), $characters), e.valid_at ORDER BY e.valid_at, e.created_at",
                Map.of("limit", LATEST, "characters", MAX_CHARACTERS),
                row -> new Episode(
                        row.get(0).asString(""),
                        row.get(1).asString(""),
                        row.get(2).asString(),
                        Properties.instant(row.get(3).asObject()).orElse(null))));
    }

    static List<Conversation> conversations(List<Episode> episodes) {
        Map<List<String>, List<Turn>> days = new LinkedHashMap<>();
        for (Episode episode : episodes) {
            String day = episode.time() == null
                    ? ""
                    : LocalDate.ofInstant(episode.time(), ZoneOffset.UTC).toString();
            addTurns(
                    episode,
                    days.computeIfAbsent(
                            List.of(episode.group().isEmpty() ? Memory.DEFAULT_SCOPE : episode.group(), day),
                            key -> new ArrayList<>()));
        }
        return days.entrySet().stream()
                .filter(day -> !day.getValue().isEmpty())
                .map(day -> new Conversation(
                        String.join(" ", day.getKey()).strip(), day.getKey().get(0), "Episodic", day.getValue()))
                .toList();
    }

    /** A text or JSON episode is a document, not something that the user said. */
    private static void addTurns(Episode episode, List<Turn> turns) {
        String content = episode.content();
        boolean message = episode.kind().equals("message");
        Turn.Speaker speaker = message ? Turn.Speaker.USER : Turn.Speaker.TOOL;
        int start = 0;
        for (Matcher label = SPEAKER.matcher(content); message && label.find(); ) {
            String role =
                    Objects.requireNonNullElse(label.group(2), label.group(1)).strip();
            // Any name can open an episode. Further down, "Note: …" is part of the message.
            if (label.start() == 0 || ROLE.matcher(role).matches()) {
                add(turns, speaker, content.substring(start, label.start()), episode);
                speaker = speakerOf(role);
                start = label.end();
            }
        }
        add(turns, speaker, content.substring(start), episode);
    }

    private static Turn.Speaker speakerOf(String role) {
        return switch (role.toLowerCase(Locale.ROOT)) {
            case "system" -> Turn.Speaker.SYSTEM;
            case "tool" -> Turn.Speaker.TOOL;
            default -> ASSISTANT.matcher(role).matches() ? Turn.Speaker.ASSISTANT : Turn.Speaker.USER;
        };
    }

    private static void add(List<Turn> turns, Turn.Speaker speaker, String text, Episode episode) {
        if (!text.isBlank()) {
            turns.add(new Turn(turns.size() + 1, speaker, text.strip(), episode.time(), List.of(), false));
        }
    }
}
