FROM python:3.13-slim AS build
RUN python -m venv /opt/wildcall
ENV PATH=/opt/wildcall/bin:$PATH
WORKDIR /source
# On its own, so that a change to the code does not install every package again.
COPY requirements/run.txt .
RUN pip install --no-cache-dir --requirement run.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

FROM python:3.13-slim
RUN useradd --uid 10001 wildcall && install --directory --owner wildcall --mode 700 /data
COPY --from=build /opt/wildcall /opt/wildcall
ENV PATH=/opt/wildcall/bin:$PATH PYTHONUNBUFFERED=1 WILDCALL_DATA=/data
USER 10001
EXPOSE 8000
CMD ["wildcall", "serve", "--host", "0.0.0.0"]
