package ghostlight.model;

import ghostlight.model.ServerAddress.Engine;
import ghostlight.model.ServerAddress.Tls;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A database's URL as people paste it, parted from its password. No error quotes it. */
public record ServerUrl(ServerAddress address, String password) {
    private static final Pattern ANY = Pattern.compile("(?i)(?:jdbc:)?[a-z][a-z0-9+]{1,30}://\\S*");
    private static final String SCHEME = "(?is)(?:jdbc:)?(postgres(?:ql)?|neo4j|bolt)(\\+\\w+)?://";
    private static final String REST = "([\\w.-]*|\\[[0-9a-f:.]+])(?::(\\d{1,5}))?(?:/([^/?@]*))?(?:\\?(\\w+=.*))?";
    /** The second is for a password that holds a slash or a question mark and was not escaped. */
    private static final List<Pattern> FORMS =
            List.of(Pattern.compile(SCHEME + "(?:([^/?]*)@)?" + REST), Pattern.compile(SCHEME + "(.*)@" + REST));

    private static final int MAX_PORT = 65_535;

    public static boolean isUrl(String text) {
        return ANY.matcher(text.strip()).lookingAt();
    }

    /** Any words, with the URLs in them cut short. */
    public static String masked(String words) {
        return ANY.matcher(words)
                .replaceAll(url -> url.group().substring(0, url.group().indexOf("://")) + "://…");
    }

    public static ServerUrl parse(String text) {
        Matcher url = FORMS.stream()
                .map(form -> form.matcher(text.strip()))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(ServerUrl::malformed);
        String written = url.group(1).toLowerCase(Locale.ROOT);
        Engine engine = written.startsWith("postgres") ? Engine.POSTGRESQL : Engine.NEO4J;
        String[] login = Objects.toString(url.group(3), "").split(":", 2);
        Map<String, String> query = new HashMap<>();
        for (String parameter : Objects.toString(url.group(7), "").split("&", -1)) {
            String[] pair = parameter.split("=", 2);
            query.put(pair[0].toLowerCase(Locale.ROOT), pair.length == 2 ? decoded(pair[1]) : "");
        }
        int port = url.group(5) == null ? engine.port : Integer.parseInt(url.group(5));
        if (port == 0 || port > MAX_PORT) {
            throw malformed();
        }
        String user = query.getOrDefault("user", decoded(login[0]));
        String password = query.getOrDefault("password", login.length == 2 ? decoded(login[1]) : "");
        Tls tls = engine == Engine.POSTGRESQL ? tlsOf(query) : tlsOf(Objects.toString(url.group(2), ""));
        query.entrySet()
                .removeIf(option -> !engine.options().contains(option.getKey())
                        || option.getValue().isEmpty());
        return new ServerUrl(
                new ServerAddress(
                        engine == Engine.POSTGRESQL ? engine.scheme : written,
                        url.group(4).isEmpty() ? "localhost" : url.group(4).toLowerCase(Locale.ROOT),
                        port,
                        decoded(Objects.toString(url.group(6), "")),
                        user,
                        tls,
                        query),
                password);
    }

    @Override
    public String toString() {
        return address.toString();
    }

    private static Tls tlsOf(Map<String, String> query) {
        String ssl = query.getOrDefault("ssl", "prefer");
        String mode = query.getOrDefault("sslmode", ssl).toLowerCase(Locale.ROOT);
        return switch (mode) {
            case "true" -> Tls.VERIFIED;
            case "false" -> Tls.OFF;
            case "allow" -> Tls.IF_OFFERED;
            default -> first(tls -> tls.sslMode.equals(mode));
        };
    }

    private static Tls tlsOf(String suffix) {
        return suffix.isEmpty() ? Tls.OFF : first(tls -> tls.suffix.equalsIgnoreCase(suffix));
    }

    private static Tls first(Predicate<Tls> named) {
        return Stream.of(Tls.values()).filter(named).findFirst().orElseThrow(ServerUrl::malformed);
    }

    private static String decoded(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notEscaped) {
            return text;
        }
    }

    private static GhostlightException malformed() {
        return new GhostlightException(Message.of("database.badUrl"));
    }
}
