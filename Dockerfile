# The compiler stays in this stage. Only the finished environment goes on.
FROM python:3.15-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
WORKDIR /source
COPY . .
RUN python -m venv /opt/tivit && /opt/tivit/bin/pip install --no-cache-dir .

FROM python:3.15-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home tivit \
    && install --directory --owner tivit --group tivit --mode 700 /data
COPY --from=build /opt/tivit /opt/tivit
ENV PATH=/opt/tivit/bin:$PATH
USER tivit
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=40s --start-period=2m CMD ["tivit", "status"]
ENTRYPOINT ["tivit"]
# Named, so that a missing config is an error and does not start the trial.
CMD ["serve", "--config", "config.toml"]
