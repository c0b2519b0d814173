package ghostlight.model;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * A store on a database server. It never holds the password, so it can be shown, logged and saved.
 *
 * @param scheme {@code postgresql}, {@code neo4j} or {@code bolt}, without what says TLS
 * @param database empty for the server's default, as is {@code user}
 * @param options those of {@link Engine#options}
 */
public record ServerAddress(
        String scheme, String host, int port, String database, String user, Tls tls, Map<String, String> options) {
    public static final String TABLE = "table";
    public static final String SCOPE = "scope";
    /** The path of Mem0's log, which is a file even where its memories are on a server. */
    public static final String HISTORY = "history";

    public static final String CERTIFICATE = "sslrootcert";

    public enum Engine {
        POSTGRESQL("postgresql", 5432, "PGPASSWORD", TABLE, SCOPE, HISTORY, CERTIFICATE, "sslcert", "sslkey"),
        NEO4J("neo4j", 7687, "NEO4J_PASSWORD", CERTIFICATE, "retire");

        public final String scheme;
        public final int port;
        public final String passwordVariable;
        private final String options;

        Engine(String scheme, int port, String passwordVariable, String... options) {
            this.scheme = scheme;
            this.port = port;
            this.passwordVariable = passwordVariable;
            this.options = String.join(" ", options);
        }

        /** A URL's other parameters are dropped: they could hold a secret, or make a driver load code. */
        public List<String> options() {
            return List.of(options.split(" "));
        }
    }

    /** With PostgreSQL's name for it, and the ending of Neo4j's scheme. */
    public enum Tls {
        VERIFIED("verify-full", "+s"),
        /** The certificate is checked, but not the name in it. */
        TRUSTED("verify-ca", "+s"),
        ENCRYPTED("require", "+ssc"),
        IF_OFFERED("prefer", ""),
        OFF("disable", "");

        public final String sslMode;
        final String suffix;

        Tls(String sslMode, String suffix) {
            this.sslMode = sslMode;
            this.suffix = suffix;
        }
    }

    public ServerAddress {
        options = Collections.unmodifiableMap(new TreeMap<>(options));
    }

    public Engine engine() {
        return scheme.equals(Engine.POSTGRESQL.scheme) ? Engine.POSTGRESQL : Engine.NEO4J;
    }

    /** Empty if it is not set. */
    public String option(String name) {
        return options.getOrDefault(name, "");
    }

    /** An empty value removes it. */
    public ServerAddress withOption(String name, String value) {
        Map<String, String> changed = new TreeMap<>(options);
        changed.compute(name, (key, old) -> value.isEmpty() ? null : value);
        return new ServerAddress(scheme, host, port, database, user, tls, changed);
    }

    /** Its URL. */
    @Override
    public String toString() {
        Map<String, String> query = new TreeMap<>(options);
        if (engine() == Engine.POSTGRESQL && tls != Tls.IF_OFFERED) {
            query.put("sslmode", tls.sslMode);
        }
        StringJoiner parameters = new StringJoiner("&", "?", "").setEmptyValue("");
        query.forEach((name, value) -> parameters.add(name + "=" + encoded(value)));
        return scheme + (engine() == Engine.NEO4J ? tls.suffix : "") + "://"
                + (user.isEmpty() ? "" : encoded(user) + "@") + host + ":" + port
                + (database.isEmpty() ? "" : "/" + encoded(database)) + parameters;
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
