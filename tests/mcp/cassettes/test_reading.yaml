interactions:
- request:
    body: ''
    headers: {}
    method: POST
    uri: https://gmail.invalid/token
  response:
    body:
      string: '{"expires_in": 3599, "token_type": "Bearer", "access_token": "scrubbed",
        "scope": "https://www.googleapis.com/auth/gmail.modify"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/profile?prettyPrint=false&alt=json
  response:
    body:
      string: '{"emailAddress": "robin@example.org", "historyId": "1021", "messagesTotal":
        3}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/profile?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-eac9ebda-49da-4384-8ac2-43b2cecac24c
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"emailAddress\":
        \"robin@example.org\", \"historyId\": \"1021\", \"messagesTotal\": 3}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-eac9ebda-49da-4384-8ac2-43b2cecac24c
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-99a4e95a-87f4-47e3-a68c-1f150771c2d1
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-99a4e95a-87f4-47e3-a68c-1f150771c2d1 + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-99a4e95a-87f4-47e3-a68c-1f150771c2d1 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-99a4e95a-87f4-47e3-a68c-1f150771c2d1
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b72279df28?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json

      GET /gmail/v1/users/me/messages/18f091b7226b7cec?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-54aabfe0-7afe-43cb-ab85-cc25c1587a50
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\",
        \"UNREAD\"], \"historyId\": \"1013\", \"internalDate\": \"1772539200000\",
        \"sizeEstimate\": 274, \"payload\": {\"mimeType\": \"text/plain\", \"headers\":
        [{\"name\": \"From\", \"value\": \"Bo <bo@example.net>\"}, {\"name\": \"To\",
        \"value\": \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Re:
        Plan\"}, {\"name\": \"Message-Id\", \"value\": \"<re@x.test>\"}, {\"name\":
        \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"In-Reply-To\",
        \"value\": \"<plan@x.test>\"}, {\"name\": \"Content-Type\", \"value\": \"text/plain;
        charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-54aabfe0-7afe-43cb-ab85-cc25c1587a50 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\",
        \"labelIds\": [\"INBOX\", \"UNREAD\"], \"historyId\": \"1021\", \"internalDate\":
        \"1772625600000\", \"sizeEstimate\": 241, \"payload\": {\"mimeType\": \"text/plain\",
        \"headers\": [{\"name\": \"From\", \"value\": \"Ana <ana@example.com>\"},
        {\"name\": \"To\", \"value\": \"robin@example.org\"}, {\"name\": \"Subject\",
        \"value\": \"Lunch\"}, {\"name\": \"Message-Id\", \"value\": \"<lunch@x.test>\"},
        {\"name\": \"Date\", \"value\": \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-54aabfe0-7afe-43cb-ab85-cc25c1587a50
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/profile?prettyPrint=false&alt=json
  response:
    body:
      string: '{"emailAddress": "robin@example.org", "historyId": "1021", "messagesTotal":
        3}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-6af4e7de-103d-433f-abf2-f5822b46e4dc
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-6af4e7de-103d-433f-abf2-f5822b46e4dc + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-af07270b-80e8-416a-a907-3075f2c2782f
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-af07270b-80e8-416a-a907-3075f2c2782f + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-af07270b-80e8-416a-a907-3075f2c2782f
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-af07270b-80e8-416a-a907-3075f2c2782f + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-af07270b-80e8-416a-a907-3075f2c2782f
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-af07270b-80e8-416a-a907-3075f2c2782f + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-af07270b-80e8-416a-a907-3075f2c2782f
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-48231806-d3c2-4c27-8a83-eca615533463
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-48231806-d3c2-4c27-8a83-eca615533463 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-ec0bff81-9383-4981-a2f9-271359dbb354
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ec0bff81-9383-4981-a2f9-271359dbb354 + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ec0bff81-9383-4981-a2f9-271359dbb354
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ec0bff81-9383-4981-a2f9-271359dbb354 + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ec0bff81-9383-4981-a2f9-271359dbb354
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-ec0bff81-9383-4981-a2f9-271359dbb354 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-ec0bff81-9383-4981-a2f9-271359dbb354
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-9ddff655-951c-4e88-888a-5aa06b639885
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-9ddff655-951c-4e88-888a-5aa06b639885 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-99faf198-8521-4d9a-b917-76134ad4c364
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-99faf198-8521-4d9a-b917-76134ad4c364 + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-99faf198-8521-4d9a-b917-76134ad4c364
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-99faf198-8521-4d9a-b917-76134ad4c364 + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-99faf198-8521-4d9a-b917-76134ad4c364
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-99faf198-8521-4d9a-b917-76134ad4c364 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-99faf198-8521-4d9a-b917-76134ad4c364
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-76e4e309-1507-4c11-bf78-bdd5c5021a50
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-76e4e309-1507-4c11-bf78-bdd5c5021a50 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-470973a1-12ba-4bc6-9f0c-d650d5418df7
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-470973a1-12ba-4bc6-9f0c-d650d5418df7 + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-470973a1-12ba-4bc6-9f0c-d650d5418df7
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-470973a1-12ba-4bc6-9f0c-d650d5418df7 + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-470973a1-12ba-4bc6-9f0c-d650d5418df7
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-470973a1-12ba-4bc6-9f0c-d650d5418df7 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-470973a1-12ba-4bc6-9f0c-d650d5418df7
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-21a3ca8d-6dd7-4c70-9134-cd8b684a67db
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-21a3ca8d-6dd7-4c70-9134-cd8b684a67db + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/DRAFT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/IMPORTANT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SENT?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/SPAM?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/STARRED?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/labels/TRASH?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b5f0de4e-a73d-4217-b19f-50e195a3d749
        + 7>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"TRASH\", \"name\": \"TRASH\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b5f0de4e-a73d-4217-b19f-50e195a3d749 + 6>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-b5f0de4e-a73d-4217-b19f-50e195a3d749
        + 5>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\", \"messagesTotal\": 0,
        \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b5f0de4e-a73d-4217-b19f-50e195a3d749 + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\",
        \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-b5f0de4e-a73d-4217-b19f-50e195a3d749
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\", \"messagesTotal\":
        0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b5f0de4e-a73d-4217-b19f-50e195a3d749 + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\":
        \"system\", \"messagesTotal\": 0, \"messagesUnread\": 0}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-b5f0de4e-a73d-4217-b19f-50e195a3d749
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&alt=json

      GET /gmail/v1/users/me/labels/INBOX?prettyPrint=false&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b399586e-6de9-43a8-8a1f-ceb1be1719ca
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\", \"messagesTotal\": 3,
        \"messagesUnread\": 2}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b399586e-6de9-43a8-8a1f-ceb1be1719ca + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"messages\": [{\"id\": \"18f091b72279df28\", \"threadId\":
        \"18f091b72279df28\"}, {\"id\": \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"},
        {\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b399586e-6de9-43a8-8a1f-ceb1be1719ca + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-b399586e-6de9-43a8-8a1f-ceb1be1719ca
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&labelIds=INBOX&includeSpamTrash=false&q=has%3Aattachment&alt=json

      GET /gmail/v1/users/me/messages/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-5677c5b6-304c-49db-bf30-d538b922cec4
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"id\":
        \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\", \"labelIds\": [\"INBOX\"],
        \"historyId\": \"1005\", \"internalDate\": \"1772452800000\", \"sizeEstimate\":
        619, \"payload\": {\"mimeType\": \"multipart/mixed\", \"headers\": [{\"name\":
        \"From\", \"value\": \"Ana <ana@example.com>\"}, {\"name\": \"To\", \"value\":
        \"robin@example.org\"}, {\"name\": \"Subject\", \"value\": \"Plan\"}, {\"name\":
        \"Message-Id\", \"value\": \"<plan@x.test>\"}, {\"name\": \"Date\", \"value\":
        \"Sun, 01 Mar 2026 12:00:00 +0000\"}, {\"name\": \"Content-Type\", \"value\":
        \"multipart/mixed; boundary=\\\"===============5561326997939516965==\\\"\"}]}}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-5677c5b6-304c-49db-bf30-d538b922cec4
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-aa00d31b-cb84-4611-82aa-6825c75cb6ae
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-aa00d31b-cb84-4611-82aa-6825c75cb6ae + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&q=%22harbour%22+from%3A%22ana%22&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-8dcec123-b5a3-4209-9dea-670ef2a123fb
        + 4>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-8dcec123-b5a3-4209-9dea-670ef2a123fb
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72267b6ee\", \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\":
        201}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-8dcec123-b5a3-4209-9dea-670ef2a123fb + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"historyId\": \"1021\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-8dcec123-b5a3-4209-9dea-670ef2a123fb
        + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"labels\":
        [{\"id\": \"INBOX\", \"name\": \"INBOX\", \"type\": \"system\"}, {\"id\":
        \"SENT\", \"name\": \"SENT\", \"type\": \"system\"}, {\"id\": \"DRAFT\", \"name\":
        \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\", \"name\": \"TRASH\",
        \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\", \"type\": \"system\"},
        {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\": \"system\"}, {\"id\":
        \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"}, {\"id\": \"UNREAD\",
        \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\": \"CATEGORY_PERSONAL\",
        \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-8b9d90c0-a31a-443b-b0fc-4954d6b02055
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-8b9d90c0-a31a-443b-b0fc-4954d6b02055 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b72267b6ee?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b72267b6ee", "threadId": "18f091b72267b6ee", "labelIds":
        ["INBOX"], "historyId": "1005", "internalDate": "1772452800000", "sizeEstimate":
        619, "raw": "RnJvbTogQW5hIDxhbmFAZXhhbXBsZS5jb20-DQpUbzogcm9iaW5AZXhhbXBsZS5vcmcNClN1YmplY3Q6IFBsYW4NCk1lc3NhZ2UtSWQ6IDxwbGFuQHgudGVzdD4NCkRhdGU6IFN1biwgMDEgTWFyIDIwMjYgMTI6MDA6MDAgKzAwMDANCk1JTUUtVmVyc2lvbjogMS4wDQpDb250ZW50LVR5cGU6IG11bHRpcGFydC9taXhlZDsgYm91bmRhcnk9Ij09PT09PT09PT09PT09PTU1NjEzMjY5OTc5Mzk1MTY5NjU9PSINCg0KLS09PT09PT09PT09PT09PT01NTYxMzI2OTk3OTM5NTE2OTY1PT0NCkNvbnRlbnQtVHlwZTogdGV4dC9wbGFpbjsgY2hhcnNldD0idXRmLTgiDQpDb250ZW50LVRyYW5zZmVyLUVuY29kaW5nOiA3Yml0DQoNClRoZSBoYXJib3VyIHBsYW4gaXMgYXR0YWNoZWQuDQoNCi0tPT09PT09PT09PT09PT09NTU2MTMyNjk5NzkzOTUxNjk2NT09DQpDb250ZW50LVR5cGU6IHRleHQvcGxhaW4NCkNvbnRlbnQtVHJhbnNmZXItRW5jb2Rpbmc6IGJhc2U2NA0KQ29udGVudC1EaXNwb3NpdGlvbjogYXR0YWNobWVudDsgZmlsZW5hbWU9InBsYW4udHh0Ig0KTUlNRS1WZXJzaW9uOiAxLjANCg0KUkdsbklHaGxjbVV1DQoNCi0tPT09PT09PT09PT09PT09NTU2MTMyNjk5NzkzOTUxNjk2NT09LS0NCg"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-9e2ba316-c9b3-49f0-be1c-23d0f4021f5c
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-9e2ba316-c9b3-49f0-be1c-23d0f4021f5c + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-558b42e9-2194-4d63-9e81-e3a184a8e270
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-558b42e9-2194-4d63-9e81-e3a184a8e270 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-2e141afd-3f0d-4535-8468-32caa4e9fcea
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-2e141afd-3f0d-4535-8468-32caa4e9fcea + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-32e2cf47-8e15-4db1-b4f2-9ac7b3bddad7
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-32e2cf47-8e15-4db1-b4f2-9ac7b3bddad7
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-32e2cf47-8e15-4db1-b4f2-9ac7b3bddad7 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/threads/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json
  response:
    body:
      string: '{"id": "18f091b72267b6ee", "messages": [{"id": "18f091b72267b6ee",
        "threadId": "18f091b72267b6ee", "labelIds": ["INBOX"], "historyId": "1005",
        "internalDate": "1772452800000", "sizeEstimate": 619, "payload": {"mimeType":
        "multipart/mixed", "headers": [{"name": "From", "value": "Ana <ana@example.com>"},
        {"name": "To", "value": "robin@example.org"}, {"name": "Subject", "value":
        "Plan"}, {"name": "Message-Id", "value": "<plan@x.test>"}, {"name": "Date",
        "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "Content-Type", "value":
        "multipart/mixed; boundary=\"===============5561326997939516965==\""}]}},
        {"id": "18f091b7226b7cec", "threadId": "18f091b72267b6ee", "labelIds": ["INBOX",
        "UNREAD"], "historyId": "1013", "internalDate": "1772539200000", "sizeEstimate":
        274, "payload": {"mimeType": "text/plain", "headers": [{"name": "From", "value":
        "Bo <bo@example.net>"}, {"name": "To", "value": "robin@example.org"}, {"name":
        "Subject", "value": "Re: Plan"}, {"name": "Message-Id", "value": "<re@x.test>"},
        {"name": "Date", "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "In-Reply-To",
        "value": "<plan@x.test>"}, {"name": "Content-Type", "value": "text/plain;
        charset=\"utf-8\""}]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-4eaed063-3d7d-46f3-b518-7733259d6e94
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-4eaed063-3d7d-46f3-b518-7733259d6e94 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=50&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b95e1e25-f286-4eb1-a4b1-6a631b47f869
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-b95e1e25-f286-4eb1-a4b1-6a631b47f869
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b95e1e25-f286-4eb1-a4b1-6a631b47f869 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/threads/18f091b72267b6ee?prettyPrint=false&format=metadata&metadataHeaders=From&metadataHeaders=To&metadataHeaders=Cc&metadataHeaders=Bcc&metadataHeaders=Reply-To&metadataHeaders=Subject&metadataHeaders=Date&metadataHeaders=Message-ID&metadataHeaders=In-Reply-To&metadataHeaders=References&metadataHeaders=List-Id&metadataHeaders=List-Unsubscribe&metadataHeaders=Auto-Submitted&metadataHeaders=Precedence&metadataHeaders=X-Mailkit-Id&metadataHeaders=Content-Type&metadataHeaders=Content-Disposition&alt=json
  response:
    body:
      string: '{"id": "18f091b72267b6ee", "messages": [{"id": "18f091b72267b6ee",
        "threadId": "18f091b72267b6ee", "labelIds": ["INBOX"], "historyId": "1005",
        "internalDate": "1772452800000", "sizeEstimate": 619, "payload": {"mimeType":
        "multipart/mixed", "headers": [{"name": "From", "value": "Ana <ana@example.com>"},
        {"name": "To", "value": "robin@example.org"}, {"name": "Subject", "value":
        "Plan"}, {"name": "Message-Id", "value": "<plan@x.test>"}, {"name": "Date",
        "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "Content-Type", "value":
        "multipart/mixed; boundary=\"===============5561326997939516965==\""}]}},
        {"id": "18f091b7226b7cec", "threadId": "18f091b72267b6ee", "labelIds": ["INBOX",
        "UNREAD"], "historyId": "1013", "internalDate": "1772539200000", "sizeEstimate":
        274, "payload": {"mimeType": "text/plain", "headers": [{"name": "From", "value":
        "Bo <bo@example.net>"}, {"name": "To", "value": "robin@example.org"}, {"name":
        "Subject", "value": "Re: Plan"}, {"name": "Message-Id", "value": "<re@x.test>"},
        {"name": "Date", "value": "Sun, 01 Mar 2026 12:00:00 +0000"}, {"name": "In-Reply-To",
        "value": "<plan@x.test>"}, {"name": "Content-Type", "value": "text/plain;
        charset=\"utf-8\""}]}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-5d596417-bfdd-4e08-abf5-05100a5aec75
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-5d596417-bfdd-4e08-abf5-05100a5aec75 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://gmail.invalid/gmail/v1/users/me/messages/18f091b7226b7cec?prettyPrint=false&format=raw&alt=json
  response:
    body:
      string: '{"id": "18f091b7226b7cec", "threadId": "18f091b72267b6ee", "labelIds":
        ["INBOX", "UNREAD"], "historyId": "1013", "internalDate": "1772539200000",
        "sizeEstimate": 274, "raw": "RnJvbTogQm8gPGJvQGV4YW1wbGUubmV0Pg0KVG86IHJvYmluQGV4YW1wbGUub3JnDQpTdWJqZWN0OiBSZTogUGxhbg0KTWVzc2FnZS1JZDogPHJlQHgudGVzdD4NCkRhdGU6IFN1biwgMDEgTWFyIDIwMjYgMTI6MDA6MDAgKzAwMDANCkluLVJlcGx5LVRvOiA8cGxhbkB4LnRlc3Q-DQpDb250ZW50LVR5cGU6IHRleHQvcGxhaW47IGNoYXJzZXQ9InV0Zi04Ig0KQ29udGVudC1UcmFuc2Zlci1FbmNvZGluZzogN2JpdA0KTUlNRS1WZXJzaW9uOiAxLjANCg0KV2hpY2ggaGFyYm91cj8NCg"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-12c83010-1e38-470a-8611-0b0f708db4d8
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-12c83010-1e38-470a-8611-0b0f708db4d8 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-f8103d93-86f9-4429-a20f-67fb27e8b570
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-f8103d93-86f9-4429-a20f-67fb27e8b570 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-f877a915-a5b9-4cf0-b040-96a3ba83cfbb
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-f877a915-a5b9-4cf0-b040-96a3ba83cfbb + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-01a35db5-dc2f-48a6-bd48-201c85060355
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-01a35db5-dc2f-48a6-bd48-201c85060355
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-01a35db5-dc2f-48a6-bd48-201c85060355 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-c2e9ca26-a609-4b15-9d76-824264b7fb24
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-c2e9ca26-a609-4b15-9d76-824264b7fb24 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: 'GET /gmail/v1/users/me/labels?prettyPrint=false&alt=json

      GET /gmail/v1/users/me/history?prettyPrint=false&startHistoryId=1021&maxResults=500&alt=json

      GET /gmail/v1/users/me/messages?prettyPrint=false&maxResults=500&fields=messages%28id%2CthreadId%29%2CnextPageToken&alt=json'
    headers: {}
    method: POST
    uri: https://gmail.invalid/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-b350c5d3-88f3-4d51-9a0e-92afb3abce73
        + 3>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"messages\":
        [{\"id\": \"18f091b72279df28\", \"threadId\": \"18f091b72279df28\"}, {\"id\":
        \"18f091b7226b7cec\", \"threadId\": \"18f091b72267b6ee\"}, {\"id\": \"18f091b72267b6ee\",
        \"threadId\": \"18f091b72267b6ee\"}], \"resultSizeEstimate\": 201}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-b350c5d3-88f3-4d51-9a0e-92afb3abce73
        + 2>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type: application/json\r\n\r\n{\"historyId\":
        \"1021\"}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-b350c5d3-88f3-4d51-9a0e-92afb3abce73 + 1>\r\n\r\nHTTP/1.1 200 Status\r\nContent-Type:
        application/json\r\n\r\n{\"labels\": [{\"id\": \"INBOX\", \"name\": \"INBOX\",
        \"type\": \"system\"}, {\"id\": \"SENT\", \"name\": \"SENT\", \"type\": \"system\"},
        {\"id\": \"DRAFT\", \"name\": \"DRAFT\", \"type\": \"system\"}, {\"id\": \"TRASH\",
        \"name\": \"TRASH\", \"type\": \"system\"}, {\"id\": \"SPAM\", \"name\": \"SPAM\",
        \"type\": \"system\"}, {\"id\": \"STARRED\", \"name\": \"STARRED\", \"type\":
        \"system\"}, {\"id\": \"IMPORTANT\", \"name\": \"IMPORTANT\", \"type\": \"system\"},
        {\"id\": \"UNREAD\", \"name\": \"UNREAD\", \"type\": \"system\"}, {\"id\":
        \"CATEGORY_PERSONAL\", \"name\": \"CATEGORY_PERSONAL\", \"type\": \"system\"}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
version: 1
