export async function fetchOwn(name: string): Promise<Response> {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Error(`The server did not send ${name}. Is jib play still running?`);
  return response;
}
