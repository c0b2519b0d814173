package ghostlight.store.graphiti;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.PasswordNeededException;
import ghostlight.model.ServerAddress;
import ghostlight.store.database.Login;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;

/** The connections to one Neo4j database. Every failure comes out in words, and without the password. */
final class Bolt implements AutoCloseable {
    private static final int CONNECT_SECONDS = 15;
    /** Also how long a write waits for the agent's locks. */
    private static final Duration TRANSACTION_LIMIT = Duration.ofMinutes(5);
    /** Held here because the logging system forgets the level of a logger that nobody holds. */
    private static final List<Logger> DRIVER_LOGS =
            List.of(Logger.getLogger("org.neo4j"), Logger.getLogger("io.netty"));

    private final Login login;
    private final Driver driver;

    Bolt(Login login) {
        this.login = login;
        DRIVER_LOGS.forEach(log -> log.setLevel(Level.OFF));
        ServerAddress address = login.address();
        driver = guarded(() -> GraphDatabase.driver(
                address.scheme() + "://" + address.host() + ":" + address.port(),
                login.password().isEmpty()
                        ? AuthTokens.none()
                        : AuthTokens.basic(address.user().isEmpty() ? "neo4j" : address.user(), login.password()),
                config(address)));
    }

    /** One transaction. Closing it rolls back what was not committed. */
    final class Cypher implements AutoCloseable {
        private final Session session;
        private final Transaction transaction;

        private Cypher(Session session) {
            this.session = session;
            this.transaction = session.beginTransaction(
                    TransactionConfig.builder().withTimeout(TRANSACTION_LIMIT).build());
        }

        <T> List<T> query(String query, Map<String, Object> parameters, Function<Record, T> reader) {
            return guarded(() -> transaction.run(query, parameters).list(reader));
        }

        void commit() {
            guarded(() -> {
                transaction.commit();
                return true;
            });
        }

        @Override
        public void close() {
            guarded(() -> {
                session.close();
                return true;
            });
        }
    }

    Cypher begin(boolean writing) {
        SessionConfig.Builder session = SessionConfig.builder()
                .withDefaultAccessMode(writing ? AccessMode.WRITE : AccessMode.READ)
                // On a cluster, a read must wait until its member has our last write.
                .withBookmarkManager(driver.executableQueryBookmarkManager());
        if (!login.address().database().isEmpty()) {
            session.withDatabase(login.address().database());
        }
        return guarded(() -> new Cypher(driver.session(session.build())));
    }

    @Override
    public void close() {
        driver.close();
    }

    private static Config config(ServerAddress address) {
        Config.ConfigBuilder config = Config.builder()
                .withTelemetryDisabled(true)
                .withUserAgent("Ghostlight")
                .withEventLoopThreads(1)
                .withConnectionLivenessCheckTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .withConnectionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                .withConnectionAcquisitionTimeout(2L * CONNECT_SECONDS, TimeUnit.SECONDS);
        String certificate = address.option(ServerAddress.CERTIFICATE);
        Config.TrustStrategy trust = certificate.isEmpty()
                ? Config.TrustStrategy.trustSystemCertificates()
                : Config.TrustStrategy.trustCustomCertificateSignedBy(new File(certificate));
        return (switch (address.tls()) {
                    case VERIFIED, TRUSTED -> config.withEncryption().withTrustStrategy(trust);
                    case ENCRYPTED ->
                        config.withEncryption()
                                .withTrustStrategy(Config.TrustStrategy.trustAllCertificates()
                                        .withoutHostnameVerification());
                    case IF_OFFERED, OFF -> config.withoutEncryption();
                })
                .build();
    }

    private <T> T guarded(Supplier<T> call) {
        try {
            return call.get();
        } catch (AuthenticationException e) {
            throw new PasswordNeededException(login.address());
        } catch (Neo4jException | IllegalArgumentException e) {
            throw new GhostlightException(Message.of(
                    "database.failed",
                    login.address().toString(),
                    login.withoutPassword(String.valueOf(e.getMessage()))));
        }
    }
}
